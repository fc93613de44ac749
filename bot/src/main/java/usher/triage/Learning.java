package usher.triage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.advice.Advice;
import usher.advisor.Advisor;
import usher.advisor.Knowledge;
import usher.advisor.TrainedModel;
import usher.advisor.Training;
import usher.config.RepositoryConfig;
import usher.report.ProjectProfile;
import usher.report.Report;
import usher.store.EventLog;
import usher.store.ModelVersion;
import usher.store.ProjectStore;
import usher.triage.gate.Counsel;
import usher.triage.intake.Import;
import usher.triage.intake.Project;
import usher.triage.intake.Site;

/** A project's models, and its memory, which is caught up with the log before each use. */
final class Learning implements Counsel {
  private static final Logger LOG = LoggerFactory.getLogger(Learning.class);

  /** An advisor, what it was built from, and how far it has read the log. */
  private record Loaded(Advisor advisor, int newestModel, ProjectProfile profile, long upTo) {}

  private final Project project;
  private final Repositories repositories;
  private final Lock trainingQueue;
  private final Progress progress;
  private @Nullable Loaded loaded;

  Learning(Project project, Repositories repositories, Lock trainingQueue, Progress progress) {
    this.project = project;
    this.repositories = repositories;
    this.trainingQueue = trainingQueue;
    this.progress = progress;
  }

  /** The live model, if it was trained with the present scale, products and repositories. */
  Optional<TrainedModel> fittingModel() {
    return fittingModel(setup(project.site().profile()));
  }

  private Optional<TrainedModel> fittingModel(String setup) {
    return project
        .store()
        .models()
        .live()
        .filter(version -> version.setup().equals(setup))
        .flatMap(version -> new Trainer(project.store()).live());
  }

  private String setup(ProjectProfile profile) {
    return List.of(
            new Import(project).scope(),
            profile.scale(),
            project.config().repositories().stream().map(RepositoryConfig::name).toList())
        .toString();
  }

  /**
   * Whether the models that ship with Usher are let in. It holds until a training says otherwise.
   */
  boolean usesStarter() {
    return project.store().models().live().map(ModelVersion::starter).orElse(true);
  }

  Training.Result train(boolean starter) {
    // Asked before queuing up: a tracker that hangs must not hold up the other projects' training.
    ProjectProfile profile = project.site().profile();
    trainingQueue.lock();
    try {
      project.shutdown().checkpoint();
      String setup = setup(profile);
      long upTo = project.store().log().last();
      Knowledge knowledge = knowledge(upTo, profile).withStarter(starter);
      Training.Result result =
          fit(knowledge, fittingModel(setup).filter(live -> starter == usesStarter()));
      ModelVersion kept =
          new Trainer(project.store()).keep(result, knowledge, upTo, setup, project.now());
      LOG.info(
          "{}: model {} {}",
          project.name(),
          kept.version(),
          result.noWorse() ? "is live" : "is worse on recent outcomes, so the live one stays");
      result.limits().forEach(limit -> LOG.info("{}: {}", project.name(), limit));
      return result;
    } finally {
      trainingQueue.unlock();
    }
  }

  private Training.Result fit(Knowledge knowledge, Optional<TrainedModel> rival) {
    try (Progress.Bar bar = progress.start("Training " + project.name())) {
      return Trainer.train(
          knowledge,
          rival,
          (done, total) -> {
            project.shutdown().checkpoint();
            bar.at(done, total);
          });
    }
  }

  Knowledge knowledge(long upTo, ProjectProfile profile) {
    return new Knowledge(
        project.store().log().inTimeOrder(upTo),
        profile,
        repositories.code(),
        project.config().identities(),
        usesStarter());
  }

  /**
   * It is rebuilt after every training, even one whose model is not taken: only a rebuild rids the
   * text models of what they drew from retracted reports.
   */
  synchronized Advisor advisor() {
    ProjectStore store = project.store();
    int newest = store.models().nextVersion() - 1;
    Optional<ProjectProfile> told = project.knownSite().map(Site::profile);
    Loaded current = loaded;
    // If learning fails halfway, the next use starts afresh.
    loaded = null;
    if (current == null
        || current.newestModel() != newest
        || !told.map(current.profile()::equals).orElse(true)) {
      current = null; // Lets go of the old memory before the new one is built.
      current = rebuilt(newest, told);
    }
    EventLog.Stretch tail = store.log().after(current.upTo());
    current.advisor().learn(tail.events());
    loaded = new Loaded(current.advisor(), newest, current.profile(), tail.upTo());
    return current.advisor();
  }

  private Loaded rebuilt(int newest, Optional<ProjectProfile> told) {
    ProjectStore store = project.store();
    Optional<ModelVersion> live = store.models().live();
    ProjectProfile profile =
        told.or(() -> live.map(ModelVersion::profile)).orElseGet(() -> project.site().profile());
    long upTo = live.map(ModelVersion::upTo).orElseGet(store.log()::last);
    Advisor advisor = new Advisor(knowledge(upTo, profile), new Trainer(store).live());
    return new Loaded(advisor, newest, profile, upTo);
  }

  @Override
  public Advice advise(Report report) {
    return advisor().advise(report);
  }

  @Override
  public boolean isActive(String login, Instant at) {
    return advisor().isActive(login, at);
  }
}
