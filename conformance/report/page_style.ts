export const PAGE_STYLE = `
:root { color-scheme: light dark; --line: light-dark(#d5d8de, #3a3f48); --dim: light-dark(#59616e, #9ba3b0); }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 1120px; margin: 24px auto; padding: 0 16px; }
code, pre, dd, output { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
[hidden] { display: none !important; }
header { border-left: 6px solid #2e9e5b; padding-left: 16px; margin-bottom: 16px; }
header.bad { border-color: #e5484d; }
h1, header p { margin: 2px 0; }
h2 { margin: 28px 0 8px; font-size: 19px; }
#search { position: sticky; top: 0; z-index: 1; margin-top: 20px; padding: 6px 0; background: Canvas; }
#filter { width: 100%; box-sizing: border-box; padding: 7px 10px; font: inherit; }
summary { cursor: pointer; }
#rules { margin: 12px 0; }
.group, .cause { border: 1px solid var(--line); border-radius: 6px; margin: 6px 0; padding: 8px 12px; }
.case { border-top: 1px solid var(--line); margin-top: 6px; padding-top: 6px; }
.count, .share, .whose { border-radius: 10px; padding: 1px 8px; font-size: 12px; background: #8883; }
.whose.engine { background: #e5484d40; }
.says { display: block; margin-left: 16px; color: var(--dim); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 1px 14px; margin: 8px 0 8px 16px; }
dt, figcaption, .inspector p { color: var(--dim); font-size: 13px; }
dd, pre { margin: 0; white-space: pre-wrap; }
.repeat { user-select: all; background: #8882; padding: 1px 4px; }
.figures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 8px; }
figure { margin: 0; }
figure output { float: right; }
img, canvas { display: block; width: 100%; image-rendering: pixelated; outline: 1px solid var(--line); }
canvas { image-rendering: auto; cursor: crosshair; touch-action: none; }
table { border-collapse: collapse; }
th, td { padding: 3px 14px; text-align: right; border-bottom: 1px solid var(--line); }
th:first-child { text-align: left; padding-left: 0; }
#causes tbody th { font-weight: normal; }
.words { text-align: left; }
ul { margin: 6px 0; }
`;
