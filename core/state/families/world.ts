import { blocks, entities, entity } from "../../format/records/world.ts";
import { APPLIED, refused } from "../outcome.ts";
import { findingOf } from "../../base/finding.ts";
import { compareItems, family, type Subjects } from "./family.ts";
import { blockDifference } from "../world/blocks/compare_blocks.ts";
import { blocksErrors, entitiesErrors } from "../refusals/world.ts";
import { writeLimitsOf } from "../refusals/world_size.ts";
import { snapshotBlocks } from "../world/blocks/snapshot_blocks.ts";

export const blocksFamily = family({
  schemas: [blocks],
  apply({ world, settings }, record) {
    const errors = blocksErrors(record, settings.chunkSize);
    if (errors.length > 0) return refused(...errors);
    try {
      world.writeBlocks(record, writeLimitsOf(record, settings.chunkSize));
      return APPLIED;
    } catch (error) {
      return refused(findingOf(error));
    }
  },
  kept: {
    snapshot: ({ world }) => world.hasRecordedBlocks ? snapshotBlocks(world.root) : [],
    subjects: {
      name: () => "blocks",
      all: () => ["blocks"],
      compare: (a, b) => blockDifference(a.world.root, b.world.root),
    },
  },
});

const entitySubjects: Subjects<number> = {
  name: (id) => `entity ${id}`,
  all: ({ world }) => world.entities.byId.keys(),
  journal: ({ world }) => world.entities.journal,
  compare: (a, b, id) => compareItems(entity, a.world.entities.byId.get(id), b.world.entities.byId.get(id)),
};

export const entitiesFamily = family({
  schemas: [entities],
  apply({ world, warnings }, record) {
    const errors = entitiesErrors(record, world.entities);
    const findings = [...errors, ...warnings.missingEntities(record, world.entities)];
    if (errors.length === 0) world.writeEntities(record);
    return { applied: errors.length === 0, findings };
  },
  kept: { snapshot: ({ world }) => world.entities.snapshot(), subjects: entitySubjects },
});
