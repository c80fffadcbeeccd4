import { minIndex } from "d3-array";
import { createElement, type KeyboardEvent, type PointerEvent, type ReactNode, useCallback, useState } from "react";
import { CHART_METHODS, type Chart, PLOT, type Reading } from "../../core/charts/chart.ts";
import { ManaText } from "../components/mana.tsx";
import styles from "./chart-figure.module.css";

/** As many charts to a row as fit. */
export function ChartGrid({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

interface ChartFigureProps {
  /** One of the layouts in `core/charts`, for the width that there is room for. */
  readonly layOut: (width: number) => Chart;
  /** Replaces the chart's own title and method. */
  readonly caption?: ReactNode;
}

export function ChartFigure({ layOut, caption }: ChartFigureProps): ReactNode {
  const [width, setWidth] = useState(320);
  const measure = useCallback((element: HTMLElement) => {
    const resize = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    resize();
    return () => observer.disconnect();
  }, []);
  const chart = layOut(width);
  return (
    <figure ref={measure} className={styles.figure}>
      <figcaption className={styles.caption}>
        {caption ?? (
          <>
            <ManaText text={chart.title} /> <span className={styles.method}>{CHART_METHODS[chart.method]}</span>
          </>
        )}
      </figcaption>
      <Plot chart={chart} />
    </figure>
  );
}

/** To a screen reader it is a slider over the columns, whose value is read out in words. */
function Plot({ chart: { title, width, height, marks, readings } }: { readonly chart: Chart }): ReactNode {
  const [active, setActive] = useState<number>();
  const last = readings.length - 1;
  const index = Math.min(last, Math.max(0, active ?? 0));
  const { left, right, y, text } = readings[index];

  function onPointerMove(event: PointerEvent): void {
    const box = event.currentTarget.getBoundingClientRect();
    const [x, down] = [event.clientX - box.left, event.clientY - box.top];
    const distance = (point: Reading): number => Math.hypot(point.left - x, (point.y ?? 0) - down);
    setActive(y === undefined ? readings.findLastIndex((reading) => reading.left <= x) : minIndex(readings, distance));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    setActive(next);
  }

  // The label slides by its own width as it crosses the chart, so that it never leaves it.
  const across = `${((left + right) / 2 / width) * 100}%`;
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={title}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index}
      aria-valuetext={text}
      className={styles.plot}
      style={{ height }}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setActive(undefined)}
      onFocus={() => setActive(index)}
      onBlur={() => setActive(undefined)}
      onKeyDown={onKeyDown}
    >
      <svg width={width} height={height} aria-hidden="true">
        {active !== undefined && y === undefined && (
          <rect x={left} y={PLOT.top} width={right - left} height={PLOT.bottom - PLOT.top} fill="var(--pressed)" />
        )}
        {marks.map(({ shape, attributes, text }, key) => createElement(shape, { key, ...attributes }, text))}
        {active !== undefined && y !== undefined && (
          <circle cx={left} cy={y} r={6} fill="none" stroke="var(--text)" strokeWidth={2} />
        )}
      </svg>
      {active !== undefined && (
        <div
          className={styles.reading}
          style={{ left: across, translate: `-${across}`, bottom: y === undefined ? undefined : height - y + 10 }}
        >
          {text}
        </div>
      )}
    </div>
  );
}
