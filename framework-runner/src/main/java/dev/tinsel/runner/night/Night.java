package dev.tinsel.runner.night;

import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.source.overflow.Checks;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.KeyLines;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.WatchedRun;
import dev.tinsel.runner.watch.screen.WatchLines;
import dev.tinsel.runner.watch.screen.WatchView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * What {@code start} adds to the loop of a watch: the countdown and the downloads before it, and the keys that read
 * and submit. The keys have a thread of their own, on which they also wait for the site, so that saves go on running
 * meanwhile.
 */
public final class Night implements WatchedRun.Extension {
    /** What the keys do. */
    public static final String KEYS =
            "Keys: s offers the next answer and y sends it; p shows the puzzle and b opens it in the browser;\n"
                    + "d drops a guessed example that fails; r runs everything; f tries the site again.";

    /** How often the wait is counted down while no key is pressed. */
    private static final long TICK_MILLIS = 250;

    /** How long a request that is cut off may take to say so. */
    private static final long END_MILLIS = 3000;

    /** Makes the night of a day. */
    @AssistedFactory
    public interface Factory {
        Night of(Day day);
    }

    private final Day day;
    private final WatchedRun watched;
    private final Downloads downloads;
    private final Reading reading;
    private final GuessedExamples guesses;
    private final Submitter submitter;
    private final AnswerGate gate;
    private final Terminal terminal;
    private final SubmitPrompt prompt;
    private final BlockingQueue<Integer> pressed = new LinkedBlockingQueue<>();
    private final AtomicBoolean wantsPart1 = new AtomicBoolean();

    /** Each solution's last attempt in which part 1 ran on the input. */
    private final Map<String, Attempt> firstParts = new HashMap<>();

    private @Nullable Thread keys;
    private volatile @Nullable Throwable crash;

    @AssistedInject
    Night(
            @Assisted Day day,
            WatchedRun watched,
            Downloads downloads,
            Reading reading,
            GuessedExamples guesses,
            Submitter submitter,
            AnswerGate gate,
            WaitNotice waitNotice,
            Terminal terminal) {
        this.day = day;
        this.watched = watched;
        this.downloads = downloads;
        this.reading = reading;
        this.guesses = guesses;
        this.submitter = submitter;
        this.gate = gate;
        this.terminal = terminal;
        this.prompt = new SubmitPrompt(day, submitter, waitNotice, terminal);
    }

    /**
     * Counts down, and then runs until the user quits or nobody reads the results.
     *
     * @param selection the day's solutions, or one of them
     * @throws CancellationException when the thread is interrupted
     */
    public void watch(Selection selection, boolean wantsScreen) {
        watched.repeat(
                List.of(),
                round ->
                        selection.source() == null ? round.select(selection).withoutBundled() : round.select(selection),
                Plan.of(List.of(1, 2), Plan.Scope.EXAMPLES_FIRST, new Checks()),
                wantsScreen,
                new WatchLines(terminal, catalog -> new RunTable(terminal, catalog)),
                this);
    }

    @Override
    public void begin(WatchView view) {
        prompt.showOn(view);
        reading.showTitle(day, view);
        reportingErrors(() -> prompt.reachStars(downloads.atStart(day)));
        reading.showTitle(day, view);
        view.forgetOldNotes();
        view.say(KEYS);
        reportingErrors(prompt::countDownWait);
        if (!view.isScreen()) {
            KeyLines.read(terminal.in(), pressed::add);
        }
        Thread watching = Thread.currentThread();
        keys = Daemons.start("night", () -> serveKeys(view, watching));
    }

    /** Part 1 may be left out while it alone has a star. With both, the day is being written again or tuned. */
    @Override
    public void run(Round round, Catalog catalog, Plan plan, RunListener shown) {
        boolean maySkipPart1 = !wantsPart1.getAndSet(false) && prompt.nextPart() == 2 && !prompt.isComplete();
        RoundAnswers answers = new RoundAnswers(catalog, gate, shown, this::heard);
        prompt.offerFrom(answers);
        round.run(catalog, maySkipPart1 ? plan.after(List.copyOf(firstParts.values())) : plan, answers);
    }

    @Override
    public void idle(WatchView view) {
        prompt.idle();
    }

    @Override
    public void changed() {
        prompt.withdraw();
    }

    /** A {@code q} quits at once, even during a request, unless it is the reply to a question. */
    @Override
    public boolean takes(int key) {
        return (key != 'q' || prompt.isAsking()) && pressed.add(key);
    }

    @Override
    public void end() {
        boolean interrupted = Thread.interrupted();
        try {
            if (keys != null) {
                keys.interrupt();
                keys.join(END_MILLIS);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (crash != null) {
            throw new IllegalStateException("The keys of the night have failed", crash);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void heard(Attempt onInput) {
        if (onInput.part(1).isPresent()) {
            firstParts.put(onInput.plugin().source(), onInput);
        }
        prompt.refresh();
    }

    private void serveKeys(WatchView view, Thread watching) {
        try {
            while (true) {
                Integer key = pressed.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (key != null) {
                    reportingErrors(() -> press(key, view));
                    prompt.refresh();
                }
                prompt.tick();
                reportingErrors(() -> prompt.takeDue().ifPresent(due -> send(due, view)));
            }
        } catch (InterruptedException | CancellationException nightIsOver) {
            // Nobody waits for the rest.
        } catch (RuntimeException | Error unexpected) {
            crash = unexpected;
            watching.interrupt();
        }
    }

    private void press(int key, WatchView view) {
        if (key == KeyLines.END) {
            prompt.loseKeys();
        } else if (prompt.isAsking()) {
            prompt.reply(key == 'y' || key == 'Y');
        } else if (key == 's') {
            submitter.reconsider();
            int part = prompt.nextPart();
            // Keys that were typed before a question was seen must not answer it. From a pipe, they are meant to.
            prompt.ask(view.isScreen() ? pressed::clear : () -> {}).ifPresent(right -> judged(part, right, view));
        } else if (key == 'n') {
            prompt.cancel();
        } else if (key == 'p') {
            reading.showText(day, prompt.stars(), view);
        } else if (key == 'b') {
            reading.openInBrowser(day);
        } else if (key == 'd') {
            dropFailedGuesses();
        } else if (key == 'r') {
            prompt.cancel();
            wantsPart1.set(true);
            watched.rerun();
        } else if (key == 'f') {
            pageRead(downloads.again(day), view);
        } else if (key == 'y' || key == '?' || key == 'h') {
            view.say(KEYS);
        }
    }

    private void dropFailedGuesses() {
        Map<String, Set<Integer>> failed = prompt.failedGuesses();
        if (failed.isEmpty()) {
            terminal.note("No guessed example fails.");
        }
        failed.forEach(guesses::drop);
    }

    /** What is known may have changed while the answer was held, so it is settled once more. */
    private void send(Submission submission, WatchView view) {
        terminal.progress("Sending");
        boolean right;
        try {
            right = submitter.settle(submission).orElseGet(() -> submitter.send(submission));
        } finally {
            prompt.refresh();
            terminal.progress("");
        }
        prompt.countDownWait();
        judged(submission.part(), right, view);
    }

    /** Also a wrong answer can bring to light a star that was won elsewhere. */
    private void judged(int part, boolean right, WatchView view) {
        if (prompt.reachStars(right ? part : downloads.starsOnRecord(day))) {
            pageRead(prompt.isComplete() ? 0 : downloads.afterStar(day), view);
            if (!prompt.isComplete()) {
                terminal.note("Part 2 is open; p shows it.");
            }
        }
    }

    private void pageRead(int stars, WatchView view) {
        reading.showTitle(day, view);
        prompt.reachStars(stars);
        prompt.sayStatus();
    }

    private void reportingErrors(Runnable step) {
        try {
            step.run();
        } catch (UserError e) {
            terminal.note("error: " + e.text());
        }
    }
}
