import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MenuEntry } from '../server/subjects.ts';
import type { ResultOf } from './client.ts';
import { RunPage } from './run/run-page.tsx';
import { type Place, Top } from './top.tsx';
import { TuningPage } from './tuning/tuning-page.tsx';
import { Button } from './ui/controls.tsx';
import { Alert, Empty, Loading } from './ui/states.tsx';
import { linkTo, useAddress } from './use-address.ts';
import { useCall } from './use-call.ts';
import { useModel } from './use-model.ts';
import { useProject } from './use-project.ts';

const NOTHING = {};

function NoTools(props: {
  subject: MenuEntry;
  isLoading: boolean;
  isBroken: boolean;
}): JSX.Element {
  if (props.isLoading) return <Loading>Loading the tools</Loading>;
  if (props.isBroken) {
    return (
      <Empty title="No tools to show yet">
        <p>Mend what the message above names. The page catches up by itself.</p>
      </Empty>
    );
  }
  return (
    <Empty title="This lesson exports no agent with tools">
      <p>When it does, they appear here by themselves.</p>
      <a class="button primary" href={linkTo({ page: 'run', subject: props.subject.key })}>
        Follow a run instead
      </a>
    </Empty>
  );
}

function Pages(props: Place & { unknown?: string; asksAgent: boolean }): JSX.Element {
  const { subject, page, unknown, asksAgent } = props;
  const { project, problem = project?.problem } = useProject(subject.key);
  const model = useModel(subject.key);
  useLayoutEffect(() => {
    document.title = `${subject.label} · ${page === 'run' ? 'Run' : 'Test'} · Tool School Studio`;
  }, [subject, page]);
  // Both pages stay alive, so that switching between them stops no run and loses no result.
  return (
    <>
      <Top {...props} file={project?.loaded?.file} />
      {unknown && (
        <Alert
          problem={{
            cause: `The Studio has nothing at ${unknown}, so this is ${subject.label}.`,
            fix: 'The menu above has every lesson.',
          }}
        />
      )}
      {problem && (
        <Alert problem={problem}>
          {project?.problem && project.loaded && <span>Showing the last version that loaded.</span>}
        </Alert>
      )}
      <div key={`test ${subject.key}`} class="page" hidden={page !== 'test'}>
        {project?.loaded ? (
          <TuningPage
            key={project.loaded.id}
            subject={subject.key}
            loaded={project.loaded}
            model={model}
          />
        ) : (
          <main class="waiting">
            <NoTools
              subject={subject}
              isLoading={!project && !problem}
              isBroken={Boolean(problem)}
            />
          </main>
        )}
      </div>
      <div key={`run ${subject.key}`} class="page" hidden={page !== 'run'}>
        {subject.lesson ? (
          <RunPage
            lesson={subject.lesson}
            model={asksAgent ? {} : model}
            stamp={project?.stamp}
            isShown={page === 'run'}
          />
        ) : (
          <main class="waiting">
            <Empty title="The Studio never runs your tools">
              <p>To follow a whole run, call by call, pick a lesson in the menu above.</p>
            </Empty>
          </main>
        )}
      </div>
    </>
  );
}

function Studio({ subjects, first, asksAgent }: ResultOf<'overview'>): JSX.Element | null {
  const keys = subjects.map(({ key }) => key);
  const address = useAddress(keys, first);
  const subject = subjects.find(({ key }) => key === address.subject);
  return subject ? <Pages {...address} {...{ subjects, subject, asksAgent }} /> : null;
}

export function App(): JSX.Element {
  const { result, problem } = useCall('overview', NOTHING);
  if (result) return <Studio {...result} />;
  return (
    <main class="waiting">
      {problem ? (
        <Alert problem={problem}>
          <Button onClick={() => location.reload()}>Reload</Button>
        </Alert>
      ) : (
        <Loading>Opening the Studio</Loading>
      )}
    </main>
  );
}
