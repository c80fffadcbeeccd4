/** For an exported page. It defines the colours that `core/charts` draws with. */
export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --surface: #fff; --border: #e4e4eb; --border-strong: #c9c9d4; --text: #1c1c26; --text-muted: #595968;
  --good: #13733f; --bad: #be2a2f; --warn: #875400; --chart-fill: #6a61e0; --chart-muted: #c6c6d3;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --surface: #1b1b21; --border: #2b2b34; --border-strong: #444452; --text: #ebebf1; --text-muted: #aaaab9;
    --good: #5fd08f; --bad: #ff8f8f; --warn: #eebd5c; --chart-fill: #8b84f2; --chart-muted: #4d4d5c;
  }
}
body {
  max-width: 860px; margin: 40px auto; padding: 0 20px; overflow-wrap: anywhere;
  background: var(--surface); color: var(--text); font: 14px/1.5 Inter, system-ui, sans-serif;
}
h1, p, figure, dd { margin: 0; }
h2 { font-size: 15px; }
section { margin-top: 16px; padding: 14px 16px; border: 1px solid var(--border); border-radius: 10px; break-inside: avoid; }
header { display: flex; gap: 12px; align-items: baseline; }
header h2 { flex: 1; margin: 0; }
header b { font-size: 18px; }
header span, .verdict { font-weight: 600; }
.verdict { font-size: 17px; }
.muted, .measured, .assumption, dt { color: var(--text-muted); }
.pass { color: var(--good); }
.fail { color: var(--bad); }
.warning { color: var(--warn); }
ul { margin: 8px 0 0; padding-left: 18px; font-size: 13px; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 0 24px; align-items: end; }
figcaption { margin-top: 12px; font-size: 13px; }
dl { display: grid; grid-template-columns: 150px 1fr; }
pre { white-space: pre-wrap; }
footer { margin-top: 24px; font-size: 12px; }
`;
