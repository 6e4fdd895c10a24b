import assert from "node:assert/strict";
import { nativeCodecs } from "../../cli/codecs.ts";
import { encodeDepth } from "../../core/render/frame/recorded_images.ts";
import { frameOf, litPixels, pixelAt, testOnBothRenderers } from "../oracle/testing.ts";

const ACROSS = [[-1, 0, -5], [1, 0, -5]];

async function draw(renderer, { points = ACROSS, camera = {}, style = {}, transform = {}, frame = {} }) {
  const shape = { kind: "segments", points };
  const lens = "ortho_height" in camera ? camera : { fov_y: 90, ...camera };
  return renderer.render(
    await frameOf([
      { ops: [{ op: "create", id: 1, shape, transform, style: { color: "#ffffff", width: 4, ...style } }] },
      { type: "frame", size: [200, 200], camera: lens, ...frame },
    ]),
  );
}

const RECTANGLES = {
  "a segment across the view": [{}, [78, 121], [98, 101]],
  "a segment that passes the camera": [{ points: [[1, 0, -4], [1, 0, 4]] }, [123, 199], [98, 101]],
  "a cut end has a cap": [{ points: [[1, 0, -4], [1, 0, 4]], camera: { near: 2 } }, [123, 151], [98, 101]],
  "a segment from far behind": [{ points: [[1, 0, 1e8], [1, 0, -4]] }, [123, 199], [98, 101]],
  "a segment to far behind": [{ points: [[1, 0, -4], [1, 0, 1e8]] }, [123, 199], [98, 101]],
  "a segment seen end on": [{ points: [[0, 0, -2], [0, 0, -8]] }, [98, 101], [98, 101]],
  "an orthographic view": [{ points: [[8, -5, -5], [8, 5, -5]], camera: { ortho_height: 20 } }, [178, 181], [48, 151]],
  "both ends as far off as f32 goes": [{ points: [[-3e38, 0, -5], [3e38, 0, -5]] }, [0, 199], [98, 101]],
};

for (const [name, [input, columns, rows]] of Object.entries(RECTANGLES)) {
  testOnBothRenderers(name, async (renderer) => {
    const image = await draw(renderer, input);
    const count = (columns[1] - columns[0] + 1) * (rows[1] - rows[0] + 1);
    assert.deepEqual(litPixels(image), { count, columns, rows });
    assert.deepEqual(pixelAt(image, columns[0], rows[0]), [255, 255, 255]);
  });
}

testOnBothRenderers("far from the origin, the image is the same", async (renderer) => {
  const near = await draw(renderer, {});
  assert.equal(litPixels(near).count, 176);
  for (const x of [30_000_000.5, -3e12]) {
    assert.deepEqual(
      await draw(renderer, { camera: { position: [x, 0, 0] }, transform: { translation: [x, 0, 0] } }),
      near,
    );
  }
});

testOnBothRenderers("a segment behind the camera draws nothing", async (renderer) => {
  assert.deepEqual(litPixels(await draw(renderer, { points: [[-1, 0, 2], [1, 0, 2]] })), { count: 0 });
});

testOnBothRenderers("greys are 188, 128 and 160", async (renderer) => {
  const wall = await encodeDepth(new Float32Array(200 * 200).fill(0.1), nativeCodecs);
  for (
    const [input, grey, margin] of [
      [{ style: { color: { linear: [0.5, 0.5, 0.5, 1] } } }, 188, 1],
      [{ style: { color: "#808080" } }, 128, 1],
      [{ style: { depth: "xray" }, frame: { depth: wall } }, 160, 2],
    ]
  ) {
    for (const level of pixelAt(await draw(renderer, input), 100, 100)) {
      assert.ok(Math.abs(level - grey) <= margin, `${level} is not ${grey}`);
    }
  }
});
