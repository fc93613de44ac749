package usher.tracker.youtrack;

import java.time.Clock;
import usher.report.Field;
import usher.sandbox.Sandbox;
import usher.sandbox.YouTrackSandbox;
import usher.tracker.Connector;
import usher.tracker.SandboxContract;

/** The contract on a sandbox YouTrack with the stock fields: Priority, and no Severity. */
class YouTrackSandboxContractTest extends SandboxContract {
  @Override
  protected Sandbox start(Clock time) {
    YouTrackSandbox youtrack = YouTrackSandbox.start(time);
    youtrack.removeField(Field.PRIORITY);
    youtrack.renameField(Field.SEVERITY, "Priority");
    return youtrack;
  }

  @Override
  protected Connector connector() {
    return new YouTrackConnector();
  }

  @Override
  protected String unknownId() {
    return "SHOP-999999999";
  }
}
