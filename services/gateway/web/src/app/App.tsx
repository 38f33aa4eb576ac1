import "./app.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Reminders } from "../account/Reminders";
import { signInRequest } from "../account/session";
import { ActivityBar } from "../activity/ActivityBar";
import { challengeRequest } from "../invites/actions";
import { ChallengeDialog } from "../invites/ChallengeDialog";
import { Dialog } from "../ui/Dialog";
import { Toasts } from "../ui/toasts";
import { Header } from "./Header";
import { CodeMissing, lazy } from "./lazy";
import { pageAt } from "./pages";
import { route } from "./router";

const SignIn = lazy(async () => (await import("../sign-in/SignIn")).SignIn);

export function App() {
  const { path } = route.value;
  const signingIn = signInRequest.value;
  const challenge = challengeRequest.value;
  return (
    <>
      <Header />
      <main>
        {/* Nothing may push the board about. */}
        {!/^\/(match\/|blockfill)/.test(path) && <Reminders />}
        <Page key={path}>{pageAt(path)}</Page>
      </main>
      <ActivityBar />
      <Toasts />
      {challenge && <ChallengeDialog draft={challenge} />}
      {signingIn && (
        <Dialog title={signingIn.title} onClose={() => signingIn.settle(false)}>
          <SignIn />
        </Dialog>
      )}
    </>
  );
}

function Page({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  return error ? <CodeMissing /> : children;
}
