import { Component, type ReactNode } from "react";
import { ErrorState } from "../components/states.tsx";

interface Props {
  /** The error is forgotten when this changes. */
  readonly resetKey: string;
  readonly children: ReactNode;
}

interface State {
  readonly caught?: { readonly error: unknown };
}

/** Keeps the sidebar working when a screen throws. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.caught && previous.resetKey !== this.props.resetKey) this.setState({ caught: undefined });
  }

  override render(): ReactNode {
    const { caught } = this.state;
    if (!caught) return this.props.children;
    return <ErrorState title="This screen could not be shown" error={caught.error} onRetry={() => location.reload()} />;
  }
}
