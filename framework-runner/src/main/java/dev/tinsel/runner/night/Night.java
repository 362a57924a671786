package dev.tinsel.runner.night;

import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.run.AnswerGate;
import dev.tinsel.runner.run.RunListener;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Keys;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.watch.Watcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;

/**
 * The event loop of {@code start}. Saves, results, keys and the site's replies arrive as {@link NightEvent}s, and only the
 * loop's thread touches the night's state.
 */
public final class Night {
    /** What the keys do. */
    public static final String KEYS =
            "While it watches, s offers the next answer and y sends it; f tries the site again.";

    /** How often the wait is counted down while nothing happens. */
    private static final long TICK_MILLIS = 250;

    /** Makes the night of a day. */
    @AssistedFactory
    public interface Factory {
        /**
         * Makes one.
         *
         * @param selection the day's solutions, or one of them
         */
        Night of(Day day, Selection selection);
    }

    private final Day day;
    private final Selection selection;
    private final Watcher watcher;
    private final Downloads downloads;
    private final Submitter submitter;
    private final AnswerGate gate;
    private final WaitNotice waitNotice;
    private final Terminal terminal;

    private final BlockingQueue<NightEvent> events = new LinkedBlockingQueue<>();
    private final Background background = new Background(events::add);
    private final SubmitPrompt prompt;

    /** Keys wait here while a request to the site is under way. */
    private final Deque<Integer> pressed = new ArrayDeque<>();

    private List<RunListener> roundListeners = List.of();
    private String howToSubmit = "";
    private boolean requesting;
    private boolean idle;

    @AssistedInject
    Night(
            @Assisted Day day,
            @Assisted Selection selection,
            Watcher watcher,
            Downloads downloads,
            Submitter submitter,
            AnswerGate gate,
            WaitNotice waitNotice,
            Terminal terminal) {
        this.day = day;
        this.selection = selection;
        this.watcher = watcher;
        this.downloads = downloads;
        this.submitter = submitter;
        this.gate = gate;
        this.waitNotice = waitNotice;
        this.terminal = terminal;
        this.prompt = new SubmitPrompt(day, submitter, terminal);
    }

    /**
     * Counts down, and then runs for as long as anybody reads the results.
     *
     * @throws CancellationException when the thread is interrupted
     */
    public void run() {
        prompt.reachStars(downloads.atStart(day));
        try (Keys keys = Keys.open(terminal);
                background) {
            howToSubmit = keys.areInstant() ? "press s" : "type s and Enter";
            terminal.note(KEYS);
            reportingErrors(() -> waitNotice.start(submitter.waitLeft()));
            background.readKeys(keys);
            background.start(() -> watcher.repeat(List.of(), new Rounds(selection, events::add)));
            while (!(idle && terminal.isUnheard())) {
                NightEvent event = events.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (event != null) {
                    reportingErrors(() -> handle(event));
                }
                while (!requesting && !pressed.isEmpty()) {
                    reportingErrors(() -> press(pressed.remove(), keys));
                }
                waitNotice.update(idle && !requesting);
            }
        } catch (InterruptedException e) {
            // The round that was stopped has told what it had finished.
            events.stream().filter(NightEvent.RoundNews.class::isInstance).forEach(this::handle);
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted during the night");
        }
    }

    private void handle(NightEvent event) {
        if (event instanceof NightEvent.Key key) {
            pressed.add(key.key());
        } else if (event instanceof NightEvent.Saved) {
            idle = false;
            prompt.withdraw();
        } else if (event instanceof NightEvent.Again) {
            idle = false;
            prompt.withdraw();
            terminal.note("");
        } else if (event instanceof NightEvent.RoundBegan round) {
            RoundAnswers answers = new RoundAnswers(round.catalog(), gate);
            prompt.offerFrom(answers);
            roundListeners = List.of(answers, new RunTable(terminal, round.catalog()));
        } else if (event instanceof NightEvent.RoundNews news) {
            roundListeners.forEach(news.tell());
        } else if (event instanceof NightEvent.Idle) {
            idle = true;
            showStatus();
        } else if (event instanceof NightEvent.Judged verdict) {
            requesting = false;
            waitNotice.start(submitter.waitLeft());
            reachStars(verdict.stars());
        } else if (event instanceof NightEvent.PageRead page) {
            requesting = false;
            prompt.reachStars(page.stars());
            showStatus();
        } else if (event instanceof NightEvent.Failed failure) {
            terminal.note("error: " + failure.error().text());
        } else if (event instanceof NightEvent.Crashed crash) {
            throw new IllegalStateException("A thread of the night has failed", crash.cause());
        }
    }

    private void press(int key, Keys keys) {
        if (key == Keys.END) {
            howToSubmit = "";
        } else if (prompt.isAsking()) {
            prompt.reply(key == 'y' || key == 'Y').ifPresent(this::send);
        } else if (key == 's') {
            downloads.reconsider();
            int part = prompt.nextPart();
            prompt.ask(() -> dropKeysTypedAhead(keys)).ifPresent(right -> reachStars(starsAfter(part, right)));
        } else if (key == 'f') {
            request(() -> downloads.again(day), NightEvent.PageRead::new);
        } else if (key == 'y' || key == '?' || key == 'h') {
            terminal.note(KEYS);
        }
    }

    private void send(Submission submission) {
        terminal.progress("Sending");
        request(() -> starsAfter(submission.part(), submitter.send(submission)), NightEvent.Judged::new);
    }

    /** Also a wrong answer can bring to light a star that was won elsewhere. */
    private int starsAfter(int part, boolean right) {
        return right ? part : downloads.starsOnRecord(day);
    }

    private void reachStars(int stars) {
        if (!prompt.reachStars(stars)) {
            return;
        }
        if (prompt.isComplete()) {
            showStatus();
        } else {
            request(() -> downloads.afterStar(day), NightEvent.PageRead::new);
        }
    }

    /**
     * Talks to the site in the background.
     *
     * @param exchange gives the stars that it has learnt of
     * @param reply makes the event that ends the request, also one that failed
     */
    private void request(IntSupplier exchange, IntFunction<NightEvent> reply) {
        requesting = true;
        background.start(() -> {
            int stars = 0;
            try {
                stars = exchange.getAsInt();
            } catch (UserError e) {
                events.add(new NightEvent.Failed(e));
            }
            terminal.progress("");
            events.add(reply.apply(stars));
        });
    }

    /** Text that was pasted by mistake must not answer a question that nobody has seen. From a pipe, it is meant. */
    private void dropKeysTypedAhead(Keys keys) {
        if (keys.areInstant()) {
            keys.takeOver();
            events.removeIf(NightEvent.Key.class::isInstance);
            pressed.clear();
        }
    }

    private void showStatus() {
        if (idle) {
            terminal.progress("");
            String how = howToSubmit.isEmpty() ? "tinsel submit " + day + " --part " + prompt.nextPart() : howToSubmit;
            terminal.note(prompt.status(how) + (prompt.isAsking() ? "" : " Watching; Ctrl-C ends it."));
        }
    }

    private void reportingErrors(Runnable step) {
        try {
            step.run();
        } catch (UserError e) {
            handle(new NightEvent.Failed(e));
        }
    }
}
