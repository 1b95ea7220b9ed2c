/** A text export. However long it is, it is written in turns, and only as far as it is needed. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { shadeColour } from "../../wasm/text/formats/inline_styles.ts";
import { type TextFormat, WRITERS } from "../../wasm/text/formats.ts";
import type { ExportJob } from "../../wasm/text/job.ts";
import { openingOf, sectionOf } from "../../wasm/text/sections.ts";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { useJob } from "../client/use_job.ts";
import { useHost } from "../views/context.ts";
import { fileName, inTurns, save } from "./files.ts";
import { Actions, Code, Copy, Download, Preview } from "./panel.tsx";
import { useShareText } from "./text.ts";

/** In characters. Laying out more would stall the page; MediaWiki takes no longer page than can be copied. */
const LONGEST = { shown: 20_000, copied: 2 ** 21 };
const PREVIEW_CELLS = 40;

const EXTENSIONS = {
  mediawiki: "wiki.txt",
  markdown: "md",
  html: "html",
  bbcode: "bbcode.txt",
  csv: "csv",
  json: "json",
};

/** How the start of the first table will look. */
function Look({ job }: { job: ExportJob }) {
  const [opening, section] = useMemo(() => {
    const [first] = entriesOf(job.results);
    return [openingOf(job), first && sectionOf(first, job)];
  }, [job]);
  const table = section?.tables[0];
  if (!table) return null;
  const rows = Array.from({ length: Math.min(table.length, PREVIEW_CELLS) }, (_, index) => table.row(index));
  return (
    <Preview>
      {opening && (
        <p class="share-opening">
          <b>{opening.title}</b>
          <small class="pw-muted">{opening.notes.join(" ")}</small>
        </p>
      )}
      <table class="pw-table">
        <caption>{section.title}</caption>
        <thead>
          <tr>
            {table.head.slice(0, PREVIEW_CELLS + 1).map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
            {table.bars && (
              <th scope="col" class="share-bars">
                {table.bars}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, figures, bar, shades }, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {figures.slice(0, PREVIEW_CELLS).map((figure, column) => (
                <td key={column} style={{ background: shadeColour(shades?.[column] ?? 0) }}>
                  {figure}
                </td>
              ))}
              {bar !== undefined && (
                <td>
                  <div class="share-bar" style={{ width: `${bar * 120}px` }} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Preview>
  );
}

async function readStart(pieces: Iterable<string>, signal: AbortSignal): Promise<string> {
  let start = "";
  for await (const text of inTurns(pieces, signal)) {
    start += text;
    if (start.length > LONGEST.copied) break;
  }
  return start;
}

/** `progress` is the bytes written so far. A change of export, or the dialog's closing, stops the writing. */
function useDownload(job: ExportJob, format: TextFormat) {
  const [progress, setProgress] = useState<number | "idle" | "failed">("idle");
  const running = useRef<AbortController>(null);
  const stop = (): void => running.current?.abort();
  useEffect(() => stop, [job, format]);

  async function start() {
    running.current = new AbortController();
    const { signal } = running.current;
    const parts: Blob[] = [];
    try {
      for await (const text of inTurns(WRITERS[format](job), signal)) {
        // The browser can keep a blob on disk, but not a string.
        parts.push(new Blob([text]));
        setProgress(parts.reduce((size, part) => size + part.size, 0));
      }
      save(new Blob(parts, { type: "application/octet-stream" }), fileName(job, EXTENSIONS[format]));
      setProgress("idle");
    } catch {
      setProgress(signal.aborted ? "idle" : "failed");
    }
  }
  return { progress, start, stop };
}

export function TextPanel({ job, format, table }: { job: ExportJob; format: TextFormat; table: boolean }) {
  const text = useShareText();
  const { calculating, stop: stopLabel } = useHost().text;
  const reading = useJob((signal) => readStart(WRITERS[format](job), signal), [job, format]);
  const { progress, start, stop } = useDownload(job, format);
  const writing = typeof progress === "number";
  // The byte-order mark belongs in a file, not on the clipboard.
  const content = reading.status === "done" ? reading.value?.replace(/^\uFEFF/, "") : undefined;
  const length = reading.value?.length ?? 0;

  function status(): string | false {
    if (writing) return text.writing(String(Math.floor(progress / 1e6)));
    if (progress === "failed" || reading.status === "failed") return text.writingFailed;
    if (content === undefined) return reading.status === "slow" && calculating;
    return length > LONGEST.copied ? text.tooLongToCopy : length > LONGEST.shown && text.startOnly;
  }
  return (
    <>
      {table && <Look job={job} />}
      <Code content={content?.slice(0, LONGEST.shown) ?? ""} short={table} />
      <Actions status={status()}>
        <Download label={writing && stopLabel} onClick={writing ? stop : start} />
        {content !== undefined && length <= LONGEST.copied && <Copy content={content} />}
      </Actions>
    </>
  );
}
