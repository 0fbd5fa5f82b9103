// A tracer makes spans, and an exporter sends each one somewhere once it has ended.
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { JsonTraceSerializer } from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { SimpleSpanProcessor, type SpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import { messageOf, note, shortPath } from '../../src/course/kit.ts';
import { SPANS_FILE, spansOfRun } from './spans.ts';

const SUCCESS = { code: 0 };

/** One line for each span, in the same JSON that a collector is sent. */
const toFile: SpanExporter = {
  export(spans, done) {
    const json = new TextDecoder().decode(JsonTraceSerializer.serializeRequest(spans));
    mkdirSync(dirname(SPANS_FILE), { recursive: true });
    appendFileSync(SPANS_FILE, `${json}\n`, { mode: 0o600 });
    done(SUCCESS);
  },
  async shutdown() {},
};

function chooseExporter(): SpanExporter {
  const collector = process.env.OTEL_EXPORTER_OTLP_ENDPOINT?.trim().replace(/\/$/, '');
  note(`Spans go to ${collector ? 'your collector' : shortPath(SPANS_FILE)}.`);
  return collector ? new OTLPTraceExporter({ url: `${collector}/v1/traces` }) : toFile;
}

let chosen: SpanExporter | undefined;
let hasFailed = false;

/** OpenTelemetry drops a span in silence when it cannot be sent. */
function reportOnce(error: unknown): void {
  if (!error || hasFailed) return;
  hasFailed = true;
  note(`Spans were lost: ${messageOf(error)}`);
  if (chosen !== toFile) note('Start the collector, or unset OTEL_EXPORTER_OTLP_ENDPOINT.');
}

const exporter: SpanExporter = {
  export(spans, done) {
    spansOfRun().push(...spans);
    // The check and the lab load your agent too, and their calls are no traveller's.
    if (hasFailed || basename(process.argv[1] ?? '') !== 'agent.ts') return done(SUCCESS);
    try {
      chosen ??= chooseExporter();
      chosen.export(spans, (result) => {
        reportOnce(result.error);
        done(result);
      });
    } catch (error) {
      reportOnce(error);
      done(SUCCESS);
    }
  },
  async shutdown() {},
};

// A busy server would use BatchSpanProcessor, which sends many spans at a time.
export const tracer = new TracerProvider({
  resource: resourceFromAttributes({ 'service.name': 'tripmate' }),
  spanProcessors: [new SimpleSpanProcessor({ exporter })],
}).getTracer('tripmate');
