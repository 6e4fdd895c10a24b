/** The building tool: drag over blocks to select them, then move or copy them with a gizmo. */
import type { Client, Op, Vec3 } from "@overlay/overlay";
import { add, Block, type Placed, vec3, type World } from "./world.ts";

const OWNER = "example:builder";
const [BOX, LABEL, GHOST] = [1, 2, 3];
const GIZMO = 1;

export class Builder {
  /** Where the drag that selects began. */
  #anchor: Vec3 | undefined;
  /** Both corners are included. */
  #selection: { min: Vec3; max: Vec3 } | undefined;
  #offset: Vec3 = [0, 0, 0];
  #hasGizmo = false;
  /** For each edit, the blocks that it replaced. */
  readonly #history: Placed[][] = [];

  constructor(readonly client: Client, readonly world: World) {}

  /** Call it once a tick. */
  update(): void {
    const { editor } = this.client;
    let isOnGizmo = false;
    for (const event of editor.takeEvents(OWNER).events) {
      if (event.kind === "press") isOnGizmo = true;
      else if (event.kind === "drag") this.#show(event.offset);
      else if (event.kind === "release") this.#move(event.modifiers.includes("shift"));
      else if (event.kind === "cancel") this.#show();
    }
    const { target, pressed, held } = editor.pointerView(OWNER);
    if (pressed.includes("left") && !isOnGizmo) {
      this.letGo();
      this.#anchor = target?.position;
    }
    if (this.#anchor && target) this.#select(this.#anchor, target.position);
    if (this.#anchor && !held.includes("left")) {
      this.#anchor = undefined;
      this.#placeGizmo();
    }
  }

  letGo(): void {
    if (this.#hasGizmo) this.client.editor.removeGizmo(OWNER, GIZMO);
    [this.#anchor, this.#selection, this.#hasGizmo] = [undefined, undefined, false];
    this.#show();
  }

  erase(): void {
    if (this.#selection) this.#edit(this.#selectedBlocks().map(({ position }) => ({ position, value: Block.air })));
    this.letGo();
  }

  undo(): void {
    for (const { position, value } of this.#history.pop() ?? []) this.world.set(position, value);
    this.letGo();
  }

  #edit(blocks: Placed[]): void {
    this.#history.push(blocks.map(({ position }) => ({ position, value: this.world.get(position) })));
    for (const { position, value } of blocks) this.world.set(position, value);
  }

  #select(a: Vec3, b: Vec3): void {
    const selection = {
      min: vec3((axis) => Math.min(a[axis], b[axis])),
      max: vec3((axis) => Math.max(a[axis], b[axis])),
    };
    if (JSON.stringify(selection) === JSON.stringify(this.#selection)) return;
    this.#selection = selection;
    this.#show();
  }

  #move(leavesCopy: boolean): void {
    if (!this.#selection || this.#offset.every((by) => by === 0)) return;
    const blocks = this.#selectedBlocks();
    this.#edit([
      ...blocks.map(({ position, value }) => ({ position, value: leavesCopy ? value : Block.air })),
      ...blocks.map(({ position, value }) => ({ position: add(position, this.#offset), value })),
    ]);
    this.#selection = { min: add(this.#selection.min, this.#offset), max: add(this.#selection.max, this.#offset) };
    this.#show();
  }

  #placeGizmo(): void {
    const { min, max } = this.#selection!;
    const translation = vec3((axis) => (min[axis] + max[axis] + 1) / 2);
    this.client.editor.setGizmo(OWNER, { id: GIZMO, mode: "translate", snap: 1, transform: { translation } });
    this.#hasGizmo = true;
  }

  /** Builds the overlays again, with a ghost of the blocks at `offset`. */
  #show(offset: Vec3 = [0, 0, 0]): void {
    this.#offset = offset;
    const ops: Op[] = [{ op: "clear" }];
    if (this.#selection) {
      const { min, max } = this.#selection;
      const isMoving = offset.some((by) => by !== 0);
      const text = isMoving ? offset.join(", ") : vec3((axis) => max[axis] - min[axis] + 1).join(" × ");
      // The box stands a little off the blocks, so that its faces do not flicker on theirs.
      const box = { kind: "box", min: add(min, [-0.02, -0.02, -0.02]), max: add(max, [1.02, 1.02, 1.02]) } as const;
      const center = vec3((axis) => (min[axis] + max[axis] + 1) / 2 + offset[axis]);
      ops.push(
        { op: "create", id: BOX, shape: box, style: { color: "#ffffff", fill: "#ffffff18", depth: "xray" } },
        {
          op: "create",
          id: LABEL,
          shape: { kind: "text", text, center, offset: [0, -120] },
          style: { color: "#ffffff", depth: "always" },
        },
      );
      if (isMoving) {
        const shape = { kind: "ghost_blocks", blocks: this.#selectedBlocks().map(({ position }) => position) } as const;
        ops.push({ op: "create", id: GHOST, shape, transform: { translation: offset }, style: { color: "#5ff2ff" } });
      }
    }
    const { answer, findings } = this.client.submit(OWNER, ops);
    if (answer !== "ok") throw new Error(findings[0].message);
  }

  #selectedBlocks(): Placed[] {
    const { min, max } = this.#selection!;
    return this.world.solids().filter(({ position }) =>
      position.every((at, axis) => at >= min[axis] && at <= max[axis])
    );
  }
}
