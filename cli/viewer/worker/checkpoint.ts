/** A client's state as a blob. Unlike a plain snapshot, it keeps the op that last changed each node. */
import { Client, type ClientOptions } from "../../../core/client.ts";
import { NO_FINDINGS } from "../../../core/base/finding.ts";
import type { CaptureRecord } from "../../../core/format/types.ts";
import { toJson } from "../../../core/format/write.ts";

type NodeRow = [id: number, line: number, column: number, op: number];
type State = [records: CaptureRecord[], owners: [name: string, nodes: NodeRow[]][]];

export function saveState(client: Client): Blob {
  const owners: State[1] = [...client.scene.owners.values()].map(({ name, nodes }) => [
    name,
    nodes.unordered().map(({ id, changedIn, changedByOp }) => [id, changedIn.line, changedIn.column, changedByOp]),
  ]);
  const records = [...client.snapshot()].map((record, index) => (index > 0 ? "," : "") + toJson(record));
  return new Blob(["[[", ...records, "],", JSON.stringify(owners), "]"]);
}

export async function restoreState(state: Blob, options: ClientOptions): Promise<Client> {
  const [records, owners]: State = JSON.parse(await state.text());
  const client = new Client(options);
  for (const record of records) client.accept({ record, findings: NO_FINDINGS });
  for (const [owner, nodes] of owners) {
    // An owner stays in the scene when its last node goes, and a snapshot has no batch for it.
    if (nodes.length === 0) client.accept({ record: { type: "batch", owner, ops: [] }, findings: NO_FINDINGS });
    for (const [id, line, column, op] of nodes) {
      Object.assign(client.scene.node(owner, id)!, { changedIn: { line, column }, changedByOp: op });
    }
  }
  return client;
}
