package dev.tinsel.runner.night;

import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.cli.StartCommand;
import dev.tinsel.runner.input.InputFolder;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.report.WatchNotes;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.run.RunListener;
import dev.tinsel.runner.site.Fetcher;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Keys;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The watch of {@code start}: each save runs the day, while keys send its answers and bring what the site has. */
public final class Night extends WatchNotes {
    private static final Plan PLAN =
            new Plan(List.of(1, 2), Map.of(), null, Plan.Accept.NONE, Plan.Scope.EXAMPLES_FIRST, false);

    /** What the keys do. */
    public static final String KEYS =
            "While it watches, s offers the next answer and y sends it; f tries the site again.";

    /** Makes the night of a day. */
    @AssistedFactory
    public interface Factory {
        Night of(Day day);
    }

    private final Day day;
    private final Arguments arguments;
    private final Fetcher fetcher;
    private final Submitter submitter;
    private final PageReader page;
    private final GuessedExamples guesses;
    private final InputFolder inputFolder;
    private final WaitNotice waitNotice;
    private final Terminal terminal;
    private final SubmitPrompt offer;
    private volatile @Nullable Keys keys;
    /** Whether the last round is over, and nothing has changed since. */
    private volatile boolean resting;

    @AssistedInject
    Night(
            @Assisted Day day,
            Arguments arguments,
            Fetcher fetcher,
            Submitter submitter,
            PageReader page,
            GuessedExamples guesses,
            InputFolder inputFolder,
            WaitNotice waitNotice,
            Terminal terminal) {
        super(terminal);
        this.day = day;
        this.arguments = arguments;
        this.fetcher = fetcher;
        this.submitter = submitter;
        this.page = page;
        this.guesses = guesses;
        this.inputFolder = inputFolder;
        this.waitNotice = waitNotice;
        this.terminal = terminal;
        this.offer = new SubmitPrompt(day, submitter, terminal);
    }

    /** Counts down, and brings what the site has. What is missing for that is said first, while there is time to mend it. */
    public void begin() {
        if (fetcher.isLocked(day) && !inputFolder.lacks(day)) {
            return;
        }
        boolean ready = canReachSite();
        if (fetcher.isLocked(day)) {
            fetcher.countDownTo(day);
            ready = ready || canReachSite();
        }
        if (ready) {
            fetch(false);
        }
    }

    /** Tells whether requests can be made, and if not, why not and what to do instead. */
    private boolean canReachSite() {
        return attempt(fetcher::prepare);
    }

    /** Brings the input if it is missing, and what the page has. The night goes on without them. */
    private void fetch(boolean evenIfKnown) {
        attempt(() -> {
            if (inputFolder.lacks(day)) {
                fetcher.fetch(day);
            }
            if (evenIfKnown || !page.hasNothingNew(day)) {
                readPage();
            }
        });
    }

    /** Answers keys on a thread of its own, until their end. */
    public void listenTo(Keys pressed) {
        keys = pressed;
        terminal.note(KEYS);
        attempt(() -> {
            advance(page.starsOnRecord(day));
            waitNotice.follow(day, () -> resting);
        });
        Thread thread = new Thread(
                () -> {
                    try {
                        for (int key = pressed.next(); key != Keys.END; key = pressed.next()) {
                            press(key, pressed);
                        }
                    } catch (CancellationException shuttingDown) {
                        // Nobody waits for a key any more.
                    } finally {
                        keys = null;
                    }
                },
                "keys");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run(Round round) {
        String source = arguments.get(Options.SOURCE).orElse(null);
        Catalog found = round.select(new Selection(List.of(day.toString()), source));
        Catalog catalog = source == null ? StartCommand.usersOwn(found) : found;
        RunListener table = new RunTable(terminal, catalog);
        RoundAnswers standing = new RoundAnswers(
                catalog,
                round::isCurrent,
                arguments.get(Options.IN_PROCESS) ? table : new GuessPatience(guesses, round.host(), table));
        offer.restOn(standing);
        round.run(catalog, PLAN, standing);
    }

    @Override
    public void changed() {
        resting = false;
        offer.withdraw();
    }

    @Override
    public void idle() {
        terminal.progress("");
        Keys live = keys;
        String sender = live == null
                ? "tinsel submit " + day + " --part " + (offer.stars() + 1)
                : live.areInstant() ? "press s" : "type s and Enter";
        terminal.note(offer.status(sender) + (offer.isAsking() ? "" : " Watching; Ctrl-C ends it."));
        resting = true;
    }

    private void press(int key, Keys pressed) {
        int before = offer.stars();
        try {
            if (offer.isAsking()) {
                offer.reply(key == 'y' || key == 'Y').ifPresent(this::send);
            } else if (key == 's') {
                fetcher.reconsider();
                judged(offer.ask(pressed::forget));
            } else if (key == 'f' && canReachSite()) {
                fetch(true);
                pressed.forget();
            } else if (key == 'y' || key == '?' || key == 'h') {
                terminal.note(KEYS);
            }
        } catch (UserError e) {
            failed(e);
        }
        if (resting && (offer.stars() != before || key == 'f') && offer.isCurrent()) {
            idle();
        }
    }

    private void send(Submission submission) {
        terminal.progress("Sending");
        try {
            boolean right = submitter.send(submission);
            waitNotice.follow(day, () -> resting);
            judged(right);
        } finally {
            terminal.progress("");
        }
    }

    /** Also a wrong answer can bring to light a star that was won elsewhere. */
    private void judged(boolean right) {
        int before = offer.stars();
        advance(right ? before + 1 : page.starsOnRecord(day));
        if (offer.stars() > before && !offer.isComplete() && !page.hasNothingNew(day)) {
            readPage();
        }
    }

    private void advance(int stars) {
        offer.setStars(Math.max(offer.stars(), stars));
    }

    private void readPage() {
        terminal.progress("Reading the page of " + day);
        try {
            advance(page.read(day));
        } finally {
            terminal.progress("");
        }
    }

    private boolean attempt(Runnable step) {
        try {
            step.run();
            return true;
        } catch (UserError e) {
            terminal.warn(e.text());
            if (inputFolder.lacks(day)) {
                inputFolder.prepare(day);
                terminal.note("Save your input as " + inputFolder.pathOf(day) + ".");
            }
            return false;
        } finally {
            terminal.progress("");
        }
    }
}
