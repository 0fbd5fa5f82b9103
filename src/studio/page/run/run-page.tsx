import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { totalOf } from '../../../trace/trace.ts';
import type { LessonEntry } from '../../server/subjects.ts';
import { call } from '../client.ts';
import { Button, Choice, Switch } from '../ui/controls.tsx';
import { Fetching } from '../ui/fetching.tsx';
import { Alert, Empty, Loading } from '../ui/states.tsx';
import { useCall } from '../use-call.ts';
import type { ChosenModel } from '../use-model.ts';
import { mayEndGame, useGameGuard } from './game-guard.ts';
import { ThisRun } from './this-run.tsx';
import { Timeline } from './timeline.tsx';
import { useChoices } from './use-choices.ts';
import { type RunSetup, useRun } from './use-run.ts';
import { VerdictBox } from './verdict-box.tsx';

interface Props {
  lesson: LessonEntry;
  model: Partial<ChosenModel>;
  /** Changes whenever the learner's code does. */
  stamp?: string;
  isShown: boolean;
}

function whyOutdated(
  then: RunSetup | undefined,
  now: RunSetup,
  firstStamp?: string,
): string | undefined {
  if (!then) return undefined;
  const { question, variant } = then.choice;
  if (question !== now.choice.question) return `This run is for another question: ${question}`;
  if (JSON.stringify(then.choice) !== JSON.stringify(now.choice)) {
    return 'This run was made with other choices than those above.';
  }
  const isEdited = variant === 'start' && (then.stamp ?? firstStamp) !== now.stamp;
  return isEdited ? 'The code has changed since this run. Run it again.' : undefined;
}

export function RunPage({ lesson, model, stamp, isShown }: Props): JSX.Element {
  const [{ question, variant, hideNames }, choose] = useChoices(lesson);
  const choice = useMemo(
    () => ({ lesson: lesson.id, variant, question: question.trim(), hideNames }),
    [lesson.id, variant, question.trim(), hideNames],
  );
  const { followUps } = lesson.queries.find(({ request }) => request === choice.question) ?? {};
  const state = useRun();
  const setup = { choice, stamp };
  // A run may be started before the page has heard of the code at all.
  const firstStamp = useRef(stamp);
  firstStamp.current ??= stamp;
  const found = useCall('recorded', isShown ? choice : undefined);
  // "No recording" stays up while a question is typed. Another question's run must not.
  const { result: recorded, problem } =
    found.input === choice || found.result === null ? found : {};
  const steps = [state.run, recorded].flatMap((run) => run?.steps ?? []);
  const scale = Math.max(1, ...steps.map(({ split }) => totalOf(split)));
  const isSpoiler = state.isPlaying && (state.isRunning || Boolean(state.asked?.length));
  useGameGuard(Boolean(isSpoiler && !state.run?.outcome));
  const outdated = whyOutdated(state.setup, setup, firstStamp.current);
  const coming: Partial<ChosenModel> = lesson.routerOnly || isSpoiler ? {} : model;
  const source = state.run?.source ?? coming.source;

  useEffect(() => {
    // Only a head start. If it fails, the run itself will say why.
    if (isShown && !state.isRunning && recorded !== undefined) call('prepare', {}).catch(() => {});
  }, [isShown, state.isRunning, recorded]);

  function start(isPlaying: boolean): void {
    const isPaused = isSpoiler && !state.isRunning;
    if (isPlaying && isPaused && !outdated) state.resume();
    else if (mayEndGame()) state.start(setup, isPlaying);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!state.isRunning) start(false);
  }

  return (
    <main class="run-page">
      <form class="run-bar" onSubmit={submit}>
        <div class="line">
          <input
            class="question"
            aria-label="Question"
            placeholder="Ask anything, or pick one of the lesson's queries below"
            required
            value={question}
            onInput={(event) => choose({ question: event.currentTarget.value })}
          />
          <Button
            look={state.isRunning ? 'plain' : 'primary'}
            icon={state.isRunning ? 'stop' : 'play'}
            isOnce
            disabled={!choice.question}
            onClick={() => (state.isRunning ? state.stop() : start(false))}
          >
            {state.isRunning ? 'Stop' : 'Run'}
          </Button>
          <Button icon="person" isOnce disabled={!choice.question} onClick={() => start(true)}>
            Your move
          </Button>
        </div>
        {followUps && <p class="source">Then: {followUps.join(' · ')}</p>}
        <div class="line">
          <Choice
            label="Query"
            options={lesson.queries.map(({ request, kind }, at) => [request, `${at + 1} ${kind}`])}
            value={question}
            onChange={(question) => choose({ question })}
          />
          <span class="gap" />
          <Switch
            label="Hide the names"
            isOn={hideNames}
            onChange={(hideNames) => choose({ hideNames })}
          />
          <Choice<typeof variant>
            label="Code"
            options={[
              ['start', 'Your code'],
              ['finish', 'The solution'],
            ]}
            value={variant}
            onChange={(variant) => choose({ variant })}
          />
        </div>
      </form>

      <section class="panel" aria-label="This run">
        <header>
          <h2>This run</h2>
          <span class="source">{source?.label}</span>
        </header>
        <div class="panel-body">
          {source?.note && <p class="note">{source.note}</p>}
          {coming.notices && <Fetching notices={coming.notices} />}
          {coming.problem && !state.problem && <Alert problem={coming.problem} />}
          <ThisRun state={state} scale={scale} outdated={outdated} />
        </div>
      </section>

      <section class="panel" aria-label="Recorded run">
        <header>
          <h2>{variant === 'start' ? 'The starter, recorded' : 'The solution, recorded'}</h2>
          <span class="source">{recorded?.source.label}</span>
        </header>
        <div class="panel-body">
          {problem && <Alert problem={problem} />}
          {recorded === undefined && !problem && <Loading>Replaying the recording</Loading>}
          {recorded === null && (
            <Empty title="No recording of this run">
              <p>
                A recording is a real model's run of one of the lesson's own queries. Try another.
              </p>
            </Empty>
          )}
          {recorded && isSpoiler && (
            <Empty title="No peeking">
              <p>The model's moves appear here when you have made yours.</p>
            </Empty>
          )}
          {recorded && !isSpoiler && (
            <>
              <VerdictBox run={recorded} />
              <Timeline run={recorded} scale={scale} />
            </>
          )}
        </div>
      </section>
    </main>
  );
}
