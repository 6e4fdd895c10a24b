/// <reference lib="dom" />

/** Brings the HTML report's pictures to life. Its source is put into the page, so it can use nothing from outside itself. */
export function startPage(): void {
  const SIDE = 720;
  const PIXELS_AROUND_WRONG = 24;
  const FEWEST_PIXELS = 6;
  const started = new WeakSet<Element>();

  function all<Found extends HTMLElement>(within: ParentNode, selector: string): Found[] {
    return Array.from(within.querySelectorAll<Found>(selector));
  }

  /** Swaps a picture for a canvas, and keeps its pixels to read values from. */
  async function paneOf(figure: HTMLElement) {
    const [image] = all<HTMLImageElement>(figure, "img");
    image.loading = "eager";
    await image.decode();
    const source = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    const pixels = source.getContext("2d", { willReadFrequently: true })!;
    pixels.drawImage(image, 0, 0);
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    image.replaceWith(canvas);
    return { source, pixels, canvas, pen: canvas.getContext("2d")!, readout: all(figure, "output")[0] };
  }

  async function inspect(inspector: HTMLElement): Promise<void> {
    const panes = await Promise.all(all(inspector, "figure").map(paneOf));
    const { width, height } = panes[0].source;
    const wrong = { x: Number(inspector.dataset.x), y: Number(inspector.dataset.y) };
    // The view is a square of `span` pixels about `x` and `y`, and all three panes share it.
    const whole = { x: width / 2, y: height / 2, span: Math.max(width, height, FEWEST_PIXELS) };
    let view = whole;
    let probe = wrong;
    let dragged = 0;

    function draw(): void {
      const scale = SIDE / view.span;
      const [left, top] = [SIDE / 2 - view.x * scale, SIDE / 2 - view.y * scale];
      for (const { source, pixels, pen, readout } of panes) {
        pen.clearRect(0, 0, SIDE, SIDE);
        pen.imageSmoothingEnabled = scale < 1;
        pen.drawImage(source, left, top, width * scale, height * scale);
        [pen.fillStyle, pen.globalCompositeOperation] = ["#8886", "source-atop"];
        for (let line = 0; scale >= 16 && line <= view.span + 1; line++) {
          pen.fillRect(left % scale + line * scale, 0, 1, SIDE);
          pen.fillRect(0, top % scale + line * scale, SIDE, 1);
        }
        pen.globalCompositeOperation = "source-over";
        const mark = Math.max(scale, 18);
        [pen.strokeStyle, pen.lineWidth] = ["#00c8ff", 3];
        pen.strokeRect(left + (probe.x + 0.5) * scale - mark / 2, top + (probe.y + 0.5) * scale - mark / 2, mark, mark);
        readout.textContent = pixels.getImageData(probe.x, probe.y, 1, 1).data.slice(0, 3).join(", ");
      }
      all(inspector, ".place")[0].textContent = `pixel ${probe.x},${probe.y}; ${Math.round(view.span)} px across`;
    }

    function zoom(factor: number, about: { x: number; y: number } = view): void {
      const span = Math.min(whole.span, Math.max(FEWEST_PIXELS, view.span / factor));
      const kept = span / view.span;
      const closer = { x: about.x + (view.x - about.x) * kept, y: about.y + (view.y - about.y) * kept, span };
      view = span === whole.span ? whole : closer;
    }

    function follow(canvas: HTMLCanvasElement): void {
      const pointOf = ({ offsetX, offsetY }: MouseEvent) => ({
        x: view.x + (offsetX / canvas.clientWidth - 0.5) * view.span,
        y: view.y + (offsetY / canvas.clientHeight - 0.5) * view.span,
      });
      canvas.onpointerdown = ({ pointerId }) => {
        dragged = 0;
        canvas.setPointerCapture(pointerId);
      };
      canvas.onpointermove = (event) => {
        const step = event.buttons ? view.span / canvas.clientWidth : 0;
        dragged += Math.hypot(event.movementX, event.movementY);
        view = { ...view, x: view.x - event.movementX * step, y: view.y - event.movementY * step };
        const { x, y } = pointOf(event);
        if (x >= 0 && x < width && y >= 0 && y < height) probe = { x: Math.floor(x), y: Math.floor(y) };
        draw();
      };
      canvas.onclick = (event) => {
        if (dragged < 4) zoom(event.shiftKey ? 0.5 : 2, pointOf(event));
        draw();
      };
      canvas.onwheel = (event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        zoom(2 ** (-event.deltaY / 200), pointOf(event));
        draw();
      };
    }

    for (const { canvas } of panes) follow(canvas);
    for (const button of all(inspector, "button")) {
      button.onclick = () => {
        const { action } = button.dataset;
        if (action === "pixel") {
          [view, probe] = [{ x: wrong.x + 0.5, y: wrong.y + 0.5, span: PIXELS_AROUND_WRONG }, wrong];
        } else zoom(action === "in" ? 2 : action === "out" ? 0.5 : 0);
        draw();
      };
    }
    draw();
  }

  function inspectOpenCases(): void {
    for (const inspector of all(document, ":is(.group[open] > .case, .cause)[open] > .inspector")) {
      if (!started.has(inspector)) inspect(inspector);
      started.add(inspector);
    }
  }

  document.addEventListener("toggle", inspectOpenCases, true);
  inspectOpenCases();
}
