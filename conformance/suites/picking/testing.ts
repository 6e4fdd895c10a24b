/** Ways to build mutated pickers around the sound one. */
import { Client } from "../../../core/client.ts";
import type { Checked } from "../../../core/format/check/check_record.ts";
import type { RayQuery } from "../../../core/format/records/raycast.ts";
import type { Hit } from "../../../core/format/types.ts";
import type { Outcome } from "../../../core/state/outcome.ts";
import type { Difference } from "../../mutants/testing.ts";
import type { WireRecord } from "../../targets/target.ts";

/** Changes each record of one type on the way in. */
export function each(type: string, change: (record: WireRecord) => void): Difference {
  return {
    records(records) {
      records.filter((record) => record.type === type).forEach(change);
      return records;
    },
  };
}

/** Answers rays with `cast`, which is given the sound picker's function and its client. */
export function casting(
  cast: (ray: RayQuery, sound: (ray: RayQuery) => Hit | null, client: Client) => Hit | null,
): Difference {
  class Mutated extends Client {
    override accept(checked: Checked): Outcome {
      const outcome = super.accept(checked);
      if (checked.record?.type !== "raycast") return outcome;
      return { ...outcome, answer: cast(checked.record, (ray) => this.raycast(ray), this) };
    }
  }
  return { client: () => new Mutated() };
}
