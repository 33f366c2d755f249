#pragma once

namespace covscope::writers {

/// Each status has a sign and a pattern as well as a colour.
inline constexpr const char* html_style = R"css(
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --text: #1a2029; --faint: #5a6472; --line: #dce0e6; --focus: #1d5fd1;
  --bad: #b81f2d; --bad-fill: #fde3e4; --good: #11684f; --good-fill: #d3ece3;
  --warn: #7d5200; --warn-fill: #fbeec6; --info: #2456a6; --info-fill: #dde8f9; --idle-fill: #ebedf1;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1318; --card: #181d25; --text: #e5e9ef; --faint: #9aa5b4; --line: #2c3440; --focus: #7db0ff;
    --bad: #ff8f96; --bad-fill: #551a21; --good: #74d6b4; --good-fill: #173a32;
    --warn: #f0c460; --warn-fill: #413412; --info: #96bcff; --info-fill: #1c2f4f; --idle-fill: #222934;
  }
}

[data-status], [data-level], [data-verdict] { --ink: var(--faint); --fill: var(--idle-fill); --pattern: none; --sign: "–"; }
[data-status=unmeasured], [data-status=not-measured], [data-status=dropped], [data-level=error], [data-verdict] {
  --ink: var(--bad); --fill: var(--bad-fill); --sign: "✕";
  --pattern: repeating-linear-gradient(135deg, #e0384655 0 3px, transparent 3px 9px);
}
[data-status=waived], [data-status=uncertain], [data-level=warning] {
  --ink: var(--warn); --fill: var(--warn-fill); --sign: "!";
  --pattern: radial-gradient(#b8860b99 1px, transparent 1.5px) 0 0 / 7px 7px;
}
[data-status=measured], [data-status=admitted], [data-verdict=pass] { --ink: var(--good); --fill: var(--good-fill); --sign: "✓"; }
[data-status=required], [data-level=note] { --ink: var(--info); --fill: var(--info-fill); --sign: "•"; }

* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 15px/1.5 Inter, system-ui, "Segoe UI", sans-serif; font-variant-ligatures: none; }
main, footer { max-width: 1160px; margin: auto; padding: 24px clamp(12px, 3vw, 28px) 0; }
footer { padding-bottom: 28px; }
footer, .hint { color: var(--faint); font-size: 13px; }
.hint b { color: var(--bad); font-weight: 600; }
section { margin-top: 28px; }
p, dd { overflow-wrap: anywhere; }
code, pre { font: 13px/1.5 var(--mono); }
pre { padding: 16px; overflow: auto; }
header, article, pre, .rows { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
:focus-visible { outline: 2px solid var(--focus); outline-offset: 2px; }

header { padding: 20px 22px; border-top: 4px solid var(--ink); }
h1 { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 14px; font-size: 20px; font-weight: 600; }
h1 strong { padding: 2px 14px; border-radius: 6px; background: var(--ink); color: var(--card); letter-spacing: .03em; }
h1 strong::before, h3 b::before, .status::before, .tile b::before { content: var(--sign); margin-right: .4em; }
.summary { margin-top: 12px; color: var(--faint); }
.summary p:first-child { color: var(--text); font-size: 17px; }
.counts { display: flex; flex-wrap: wrap; gap: 12px 32px; margin-top: 16px; padding-top: 14px; border-top: 1px solid var(--line); }
.counts div { display: flex; flex-direction: column-reverse; }
.counts dd { font-size: 24px; font-weight: 650; line-height: 1.2; }
.counts dt { color: var(--faint); font-size: 13px; }
.counts :is([data-count=not-measured], [data-count=unmeasured], [data-count=dropped], [data-count=failed]):not(.zero) { color: var(--bad); }
.counts .zero dd { color: var(--faint); font-weight: 300; }

.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px 20px; margin-bottom: 10px; }
h2 { font-size: 17px; font-weight: 650; }
output { margin-left: 4px; color: var(--faint); font-size: 14px; font-weight: 400; }
.controls { display: flex; gap: 8px; max-width: 100%; }
input, select { min-width: 0; padding: 5px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; font-size: 14px; }

.legend { display: flex; flex-wrap: wrap; gap: 4px 18px; padding: 0; font-size: 14px; }
.legend li { display: flex; align-items: center; gap: 5px; }
.legend i { width: 20px; height: 20px; color: var(--ink); font: 700 12px/20px sans-serif; text-align: center; }
.legend i::before { content: var(--sign); }
.legend i, .tile > div { border-radius: 3px; background: var(--pattern), var(--fill); print-color-adjust: exact; }
.map { position: relative; height: 420px; margin: 0 -1px 6px; }
.map.low { height: 230px; }
.tile { position: absolute; container-type: size; }
.tile > div { position: absolute; inset: 1px; overflow: hidden; color: var(--ink); font-size: 12px; line-height: 1.35; }
.tile[data-status=unmeasured] > div, .legend [data-status=unmeasured] { box-shadow: inset 0 0 0 2px var(--ink); }
.tile[data-status=not-required] > div, .legend [data-status=not-required] { outline: 1px dashed #8a94a355; outline-offset: -1px; }
.map .tile:hover > div { outline: 2px solid var(--text); }
.tile b, .tile span { display: none; width: fit-content; max-width: calc(100% - 6px); margin-left: 3px; padding: 0 2px; background: var(--fill); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.tile b { margin-top: 4px; font-weight: 600; }
@container (min-width: 76px) and (min-height: 42px) {
  .tile b { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; white-space: normal; }
}
@container (min-width: 130px) and (min-height: 26px) and (max-height: 42px) { .tile b { display: block; white-space: nowrap; } .tile wbr { display: none; } }
@container (min-width: 130px) and (min-height: 60px) { .tile span { display: block; } }
@container (min-width: 170px) and (min-height: 80px) {
  .tile b { margin-top: 10px; font-size: 16px; }
  .tile span { font-size: 13px; }
  .tile b, .tile span { max-width: calc(100% - 18px); margin-left: 9px; padding: 0 5px; }
}

article { margin-top: 10px; padding: 12px 16px 14px; border-left: 4px solid var(--ink); }
h3 { margin-bottom: 4px; font-size: 13px; }
h3 b { margin-right: 6px; color: var(--ink); text-transform: capitalize; }
h3 code { color: var(--faint); }
article p { font-weight: 500; }
article dl { display: grid; grid-template-columns: auto 1fr; align-items: baseline; gap: 3px 14px; margin-top: 8px; }
article dt { color: var(--faint); font-size: 13px; font-weight: 600; }
article dd { font: 13px/1.5 var(--mono); }
summary { width: fit-content; margin-top: 6px; color: var(--focus); font-size: 14px; cursor: pointer; }

.rows { max-height: 560px; overflow: auto; }
table { width: 100%; border-spacing: 0; font-size: 14px; }
th, td { padding: 7px 14px; text-align: left; vertical-align: baseline; }
th { position: sticky; top: 0; background: var(--card); box-shadow: 0 1px var(--line); color: var(--faint); font-size: 13px; font-weight: 600; white-space: nowrap; }
th::first-letter { text-transform: uppercase; }
td { border-top: 1px solid var(--line); }
td:first-child:not(.number) { min-width: 14em; font: 13px/1.5 var(--mono); overflow-wrap: anywhere; }
.number { width: 1%; text-align: right; font-variant-numeric: tabular-nums; }
.status { padding: 2px 9px; border-radius: 10px; background: var(--fill); color: var(--ink); font-size: 12.5px; font-weight: 600; white-space: nowrap; }

@media (max-width: 600px) {
  header { padding: 14px; }
  .counts { gap: 10px 20px; }
  .map { height: 280px; }
  table:has(th:nth-child(4)) { min-width: 720px; }
}
@media print { .rows { max-height: none; } .controls { display: none; } }
@media (forced-colors: active) { .tile > div, .legend i { forced-color-adjust: none; } }
)css";

}  // namespace covscope::writers
