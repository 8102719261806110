import latinFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { create } from 'd3';
import { writableInXml } from '../engine/export/xml';
import { textWidth, wrapText } from './fit-text';

const MARGIN = 20;
const TITLE_HEIGHT = 28;
const NOTE_HEIGHT = 17;
const TITLE_SCALE = 17 / 13;
const NARROWEST = 320;
const PIXELS_A_POINT = 2;
/** Browsers refuse a taller canvas. */
const TALLEST_CANVAS = 16_000;

const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-size',
  'font-weight',
  'text-anchor',
  'paint-order',
  'shape-rendering',
  'visibility',
];
const OWN = {
  opacity: '1',
  'vector-effect': 'none',
  'dominant-baseline': 'auto',
  'stop-color': 'rgb(0, 0, 0)',
};
const OF_THE_PAGE = /^(class|style|role|tabindex|aria-.*|pointer-events|cursor)$/;

/** A copy that needs no style sheet: what CSS gave each element is written on it. */
function selfContained(original: Element, inherited?: CSSStyleDeclaration): Element | undefined {
  const style = getComputedStyle(original);
  if (style.display === 'none' || original.matches('desc, .backdrop, .timeline-fold, .screen-only'))
    return undefined;
  const copy = original.cloneNode() as Element;
  for (const name of copy.getAttributeNames())
    if (OF_THE_PAGE.test(name) || INHERITED.includes(name)) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  for (const [name, usual] of Object.entries(OWN))
    if (style.getPropertyValue(name) !== usual) copy.setAttribute(name, style.getPropertyValue(name));
  for (const child of original.childNodes)
    copy.append((child instanceof Element ? selfContained(child, style) : child.cloneNode()) ?? '');
  return copy;
}

function cardColours(): { paper: string; ink: string; soft: string } {
  const probe = document.body.appendChild(document.createElement('span'));
  const [paper, ink, soft] = ['--card', '--ink', '--ink-soft'].map((name) => {
    probe.style.color = `var(${name})`;
    return getComputedStyle(probe).color;
  });
  probe.remove();
  return { paper, ink, soft };
}

/** Charts as they stand on the page, under their title, as one SVG file. */
export function pictureOf(charts: SVGSVGElement[], title: string, note: string = ''): Blob {
  const boxes = charts.map((chart) => chart.getBoundingClientRect());
  const [left, top] = (['left', 'top'] as const).map((side) => Math.min(...boxes.map((box) => box[side])));
  const chartsWidth = Math.max(0, ...boxes.map((box) => box.right - left));
  const width = Math.ceil(
    2 * MARGIN + Math.max(TITLE_SCALE * textWidth(title, 'strong'), NARROWEST, chartsWidth),
  );
  const noteLines = wrapText(note, width - 2 * MARGIN);
  const heading = TITLE_HEIGHT + NOTE_HEIGHT * noteLines.length;
  const height = Math.ceil(2 * MARGIN + heading + Math.max(0, ...boxes.map((box) => box.bottom - top)));
  const { paper, ink, soft } = cardColours();

  const svg = create('svg')
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', [0, 0, width, height])
    .attr('font-family', getComputedStyle(document.body).fontFamily);
  svg.append('title').text(title);
  svg
    .append('style')
    .text(
      `@font-face{font-family:'Inter Variable';font-weight:100 900;src:url(${latinFont})}text{white-space:pre}`,
    );
  svg.append('rect').attr('width', width).attr('height', height).attr('fill', paper);
  const line = (words: string, y: number, size: number, weight: number, colour: string): unknown =>
    svg
      .append('text')
      .attr('x', MARGIN)
      .attr('y', MARGIN + y)
      .attr('font-size', size)
      .attr('font-weight', weight)
      .attr('fill', colour)
      .text(words);
  line(title, 14, 17, 650, ink);
  noteLines.forEach((words, at) => line(words, 34 + at * NOTE_HEIGHT, 12, 400, soft));
  charts.forEach((chart, at) => {
    const copy = selfContained(chart);
    copy?.setAttribute('x', String(Math.floor((width - chartsWidth) / 2) + boxes[at].left - left));
    copy?.setAttribute('y', String(MARGIN + heading + boxes[at].top - top));
    svg.node()!.append(copy ?? '');
  });
  return new Blob([writableInXml(new XMLSerializer().serializeToString(svg.node()!))], {
    type: 'image/svg+xml',
  });
}

export async function rasterise(picture: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PIXELS_A_POINT, TALLEST_CANVAS / image.height);
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
