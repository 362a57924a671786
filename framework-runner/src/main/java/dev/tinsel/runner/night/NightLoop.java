package dev.tinsel.runner.night;

import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.KeyLines;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.Watcher;
import dev.tinsel.runner.watch.screen.WatchView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;

/**
 * The event loop of {@code start}. Saves, results, keys and the site's replies arrive as {@link NightEvent}s, and only the
 * loop's thread touches the night's state.
 */
public final class NightLoop {
    /** How often the wait is counted down while nothing happens. */
    private static final long TICK_MILLIS = 250;

    /** Makes the loop of a night. */
    @AssistedFactory
    public interface Factory {
        /** Makes one that takes its events from a queue. */
        NightLoop of(Day day, Rounds rounds, BlockingQueue<NightEvent> events, WatchView view);
    }

    private final Day day;
    private final Rounds rounds;
    private final BlockingQueue<NightEvent> events;
    private final WatchView view;
    private final Watcher watcher;
    private final Downloads downloads;
    private final Submitter submitter;
    private final AnswerGate gate;
    private final WaitNotice waitNotice;
    private final Terminal terminal;
    private final Background background;
    private final SubmitPrompt prompt;

    /** Keys wait here while a request to the site is under way. */
    private final Deque<Integer> pressed = new ArrayDeque<>();

    private List<RunListener> roundListeners = List.of();
    private String howToSubmit = "";
    private boolean onScreen;
    private boolean unlocked;
    private boolean requesting;
    private boolean idle;
    private boolean quit;

    @AssistedInject
    NightLoop(
            @Assisted Day day,
            @Assisted Rounds rounds,
            @Assisted BlockingQueue<NightEvent> events,
            @Assisted WatchView view,
            Watcher watcher,
            Downloads downloads,
            Submitter submitter,
            AnswerGate gate,
            WaitNotice waitNotice,
            Terminal terminal) {
        this.day = day;
        this.rounds = rounds;
        this.events = events;
        this.view = view;
        this.watcher = watcher;
        this.downloads = downloads;
        this.submitter = submitter;
        this.gate = gate;
        this.waitNotice = waitNotice;
        this.terminal = terminal;
        this.background = new Background(events::add);
        this.prompt = new SubmitPrompt(day, submitter, view, terminal);
    }

    void run(boolean hasScreen) {
        onScreen = hasScreen;
        howToSubmit = onScreen ? "press s" : "type s and Enter";
        String link = day.fill("https://adventofcode.com/{year}/day/{day}");
        String status = "";
        try (background) {
            request(() -> downloads.atStart(day), NightEvent.Unlocked::new);
            while (!quit && !(idle && terminal.isUnheard())) {
                view.show(new WatchView.Footer(
                        link,
                        prompt.stars(),
                        status,
                        prompt.isAsking(),
                        waitNotice.update(),
                        unlocked ? prompt.keys() : ""));
                NightEvent event = events.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (event != null) {
                    reportingErrors(() -> handle(event));
                }
                while (!requesting && !pressed.isEmpty()) {
                    reportingErrors(() -> press(pressed.remove()));
                }
                // The status reads files, so it waits until the events that have piled up are handled.
                if (onScreen && event != null && events.isEmpty()) {
                    status = prompt.status(howToSubmit);
                }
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
            quit |= key.key() == 'q' && onScreen && !prompt.isAsking();
            pressed.add(key.key());
        } else if (event instanceof NightEvent.Unlocked start) {
            requesting = false;
            unlocked = true;
            noteStars(start.stars());
            view.forgetOldNotes();
            view.say(Night.KEYS);
            background.start(() -> watcher.repeat(List.of(), rounds));
            waitNotice.start(submitter.waitLeft());
        } else if (event instanceof NightEvent.Saved) {
            idle = false;
            prompt.withdraw();
        } else if (event instanceof NightEvent.Again) {
            idle = false;
            view.again();
            prompt.withdraw();
        } else if (event instanceof NightEvent.RoundBegan round) {
            RoundAnswers answers = new RoundAnswers(round.catalog(), gate);
            prompt.offerFrom(answers);
            roundListeners = List.of(answers, view.round(round.catalog()));
        } else if (event instanceof NightEvent.RoundNews news) {
            roundListeners.forEach(news.tell());
        } else if (event instanceof NightEvent.Idle) {
            idle = true;
            sayStatus();
        } else if (event instanceof NightEvent.Judged verdict) {
            requesting = false;
            waitNotice.start(submitter.waitLeft());
            reachStars(verdict.stars());
        } else if (event instanceof NightEvent.PageRead page) {
            requesting = false;
            noteStars(page.stars());
            sayStatus();
        } else if (event instanceof NightEvent.Failed failure) {
            view.failed(failure.error());
        } else if (event instanceof NightEvent.Crashed crash) {
            throw new IllegalStateException("A thread of the night has failed", crash.cause());
        }
    }

    private void press(int key) {
        if (key == KeyLines.END) {
            howToSubmit = "";
        } else if (prompt.isAsking()) {
            prompt.reply(key == 'y' || key == 'Y').ifPresent(this::send);
        } else if (key == 's') {
            downloads.reconsider();
            int part = prompt.nextPart();
            prompt.ask(this::dropKeysTypedAhead).ifPresent(right -> reachStars(starsAfter(part, right)));
        } else if (key == 'r') {
            rounds.includePart1();
            watcher.rerun();
        } else if (key == 'f') {
            request(() -> downloads.again(day), NightEvent.PageRead::new);
        } else if (key == 'y' || key == '?' || key == 'h') {
            view.say(Night.KEYS);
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

    /** Tells whether they are news. */
    private boolean noteStars(int stars) {
        boolean more = prompt.reachStars(stars);
        rounds.setStars(prompt.stars());
        return more;
    }

    private void reachStars(int stars) {
        if (!noteStars(stars)) {
            return;
        }
        if (prompt.isComplete()) {
            sayStatus();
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
                terminal.note("error: " + e.text());
            }
            terminal.progress("");
            events.add(reply.apply(stars));
        });
    }

    /** Keys that were typed before a question was seen must not answer it. From a pipe, they are meant to. */
    private void dropKeysTypedAhead() {
        if (onScreen) {
            events.removeIf(NightEvent.Key.class::isInstance);
            pressed.clear();
        }
    }

    private void sayStatus() {
        if (idle) {
            view.idle();
            String how = howToSubmit.isEmpty() ? "tinsel submit " + day + " --part " + prompt.nextPart() : howToSubmit;
            view.say(prompt.status(how) + (prompt.isAsking() ? "" : " Watching; Ctrl-C ends it."));
        }
    }

    private void reportingErrors(Runnable step) {
        try {
            step.run();
        } catch (UserError e) {
            terminal.note("error: " + e.text());
        }
    }
}
