import { APPLIED, refused } from "../outcome.ts";
import { compareItems, family, oneSubject, type Subjects } from "./family.ts";
import { VIEWPORT_RECORDS } from "../../format/records/viewport.ts";
import { meshError, viewportErrors } from "../refusals/viewport.ts";
import { normalForm } from "../../format/check/normal_form.ts";

const [mesh, setMesh, removeMesh, viewport] = VIEWPORT_RECORDS;

const meshSubjects: Subjects<number> = {
  name: (id) => `mesh ${id}`,
  all: ({ stage }) => stage.meshes.snapshot().map(({ id }) => id),
  journal: ({ stage }) => stage.meshes.journal,
  compare: (a, b, id) => compareItems(mesh, a.stage.meshes.get(id)?.record, b.stage.meshes.get(id)?.record),
};

export const meshFamily = family({
  schemas: [mesh, setMesh, removeMesh],
  apply({ stage: { meshes } }, record) {
    const error = meshError(record, meshes);
    if (!error) meshes.apply(record);
    return error ? refused(error) : APPLIED;
  },
  kept: { snapshot: ({ stage }) => stage.meshes.snapshot(), subjects: meshSubjects },
});

export const viewportFamily = family({
  schemas: [viewport],
  apply({ stage }, record) {
    const errors = viewportErrors(record);
    if (errors.length === 0) stage.apply(record);
    return errors.length > 0 ? refused(...errors) : APPLIED;
  },
  kept: {
    snapshot: ({ stage: { settings } }) => Object.keys(settings).length > 1 ? [settings] : [],
    subjects: oneSubject(
      "viewport",
      ({ stage: { settings, display, selection } }) =>
        normalForm(viewport, { ...settings, display, selection: [...selection].sort((a, b) => a - b) }),
    ),
  },
});
