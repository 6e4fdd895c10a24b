/// <reference lib="dom" />
/** The guide's recipe for OpenGL, as a `browser:` target on plain WebGL2. With `?msaa` it takes four samples a pixel. */
import { type EngineFrame, flipRows, serveEngineInPage } from "@overlay/overlay/adapter";
import { cornersOf } from "./corners.ts";

const gl = document.createElement("canvas").getContext("webgl2")!;
const SAMPLES = new URLSearchParams(location.search).has("msaa") ? 4 : 0;
const DEPTH_FUNCS = { visible: gl.LESS, hidden: gl.GREATER, always: gl.ALWAYS };
const WHOLE_FRAME = [-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1];

const overlay = programOf("uniform vec4 color; void main() { pixel = color; }");
// OpenGL counts rows from the bottom.
const backdrop = programOf(`
  uniform highp sampler2D colors, depths;
  void main() {
    ivec2 at = ivec2(gl_FragCoord.x, float(textureSize(colors, 0).y) - gl_FragCoord.y);
    pixel = texelFetch(colors, at, 0);
    gl_FragDepth = texelFetch(depths, at, 0).r;
  }`);
const [drawn, resolved] = [gl.createFramebuffer(), gl.createFramebuffer()];
const buffers = Array.from({ length: 3 }, () => gl.createRenderbuffer());
const textures = [gl.createTexture(), gl.createTexture()];
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);

serveEngineInPage(() => ({ clip: "opengl", blend: "linear", draw }));

function draw(frame: EngineFrame): Uint8Array {
  const { width, height } = frame;
  attach(resolved, gl.COLOR_ATTACHMENT0, buffers[0], gl.SRGB8_ALPHA8, 0, frame);
  attach(drawn, gl.COLOR_ATTACHMENT0, buffers[1], gl.SRGB8_ALPHA8, SAMPLES, frame);
  attach(drawn, gl.DEPTH_ATTACHMENT, buffers[2], gl.DEPTH_COMPONENT32F, SAMPLES, frame);
  gl.viewport(0, 0, width, height);

  gl.useProgram(backdrop);
  upload(0, "colors", [gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE], frame.color, frame);
  upload(1, "depths", [gl.R32F, gl.RED, gl.FLOAT], frame.depth, frame);
  gl.disable(gl.BLEND);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.ALWAYS);
  gl.depthMask(true);
  drawTriangles(WHOLE_FRAME);

  gl.useProgram(overlay);
  gl.depthMask(false);
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  for (const each of frame.draws) {
    gl.depthFunc(DEPTH_FUNCS[each.test]);
    gl.uniform4fv(gl.getUniformLocation(overlay, "color"), each.color);
    drawTriangles(cornersOf(each, frame));
  }

  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolved);
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return flipRows(pixels, width);
}

function programOf(fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, "layout(location = 0) in vec4 corner; void main() { gl_Position = corner; }"],
    [gl.FRAGMENT_SHADER, `precision highp float; out vec4 pixel; ${fragment}`],
  ] as const;
  for (const [stage, source] of sources) {
    const shader = gl.createShader(stage)!;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function attach(
  target: WebGLFramebuffer,
  point: number,
  buffer: WebGLRenderbuffer,
  format: number,
  samples: number,
  { width, height }: EngineFrame,
): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
}

function upload(
  unit: number,
  name: string,
  [inner, format, type]: number[],
  data: ArrayBufferView,
  frame: EngineFrame,
): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, textures[unit]);
  gl.texImage2D(gl.TEXTURE_2D, 0, inner, frame.width, frame.height, 0, format, type, data);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.uniform1i(gl.getUniformLocation(backdrop, name), unit);
}

function drawTriangles(corners: readonly number[]): void {
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STREAM_DRAW);
  gl.drawArrays(gl.TRIANGLES, 0, corners.length / 4);
}
