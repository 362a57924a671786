package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Screen;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Clock;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one screen of a watch. It keeps what it is told, from any thread, and has {@link ScreenLayout} fit that in. */
final class WatchScreen implements WatchView, Screen.Content {
    /** A note goes at the next key or verdict, or at the first save after it has been up for this long. */
    private static final long READING_NANOS = 3_000_000_000L;

    private final Terminal terminal;
    private final Clock clock;
    private final IntConsumer keys;
    private final Map<String, Long> notes = new LinkedHashMap<>();
    private final OutputTail output = new OutputTail();
    private RoundRows round = new RoundRows(new Catalog(List.of(), List.of()));
    private Footer footer = new Footer("", 0, "", false, "", "");
    private List<Line> verdict = List.of();
    private String task = "";
    private String saved = "";
    private int width;
    private boolean stale;
    private boolean questionSeen;
    private @Nullable Pager pager;
    private @Nullable Screen screen;

    WatchScreen(Terminal terminal, Clock clock, IntConsumer keys) {
        this.terminal = terminal;
        this.clock = clock;
        this.keys = keys;
        this.width = terminal.columns();
    }

    static Optional<WatchView> open(Terminal terminal, Clock clock, IntConsumer keys) {
        WatchScreen view = new WatchScreen(terminal, clock, keys);
        view.screen = Screen.open(terminal, view).orElse(null);
        return view.screen == null ? Optional.empty() : Optional.of(view);
    }

    @Override
    public synchronized RunListener round(Catalog catalog) {
        stale = false;
        round = new RoundRows(catalog);
        return round;
    }

    @Override
    public synchronized void failed(UserError error) {
        round(new Catalog(List.of(), List.of()));
        round.fail("error: " + error.text());
    }

    @Override
    public synchronized void again() {
        stale = true;
        output.clear();
        saved = "saved "
                + DateTimeFormatter.ofPattern("HH:mm:ss").format(clock.instant().atZone(ZoneId.systemDefault()));
        forgetOldNotes();
    }

    @Override
    public synchronized void forgetOldNotes() {
        notes.values().removeIf(since -> System.nanoTime() - since > READING_NANOS);
    }

    @Override
    public synchronized void show(Footer now) {
        footer = now;
    }

    @Override
    public boolean isScreen() {
        return true;
    }

    /** A result that is good or bad is a verdict, and the last one stays up. */
    @Override
    public synchronized void printed(List<Styled> result) {
        if (result.stream().allMatch(piece -> piece.style() == Style.PLAIN)) {
            noted(result.stream().map(Styled::text).collect(Collectors.joining()));
        } else {
            notes.clear();
            verdict = List.of(Line.of(result.toArray(Styled[]::new)));
        }
    }

    @Override
    public synchronized void noted(String note) {
        notes.remove(note);
        notes.put(note, System.nanoTime());
    }

    @Override
    public synchronized void relayed(String text) {
        output.add(text);
    }

    @Override
    public synchronized void working(String newTask) {
        task = newTask;
    }

    /** A {@code y} counts only as the first key after its question was drawn. */
    @Override
    public synchronized void press(int key) {
        if (pager != null) {
            pager = pager.press(key) ? pager : null;
        } else if (key == 'o') {
            pager = new Pager(columns -> wholeResult(columns, output.last(Integer.MAX_VALUE)));
        } else if (key != 'y' && key != 'Y') {
            notes.clear();
            keys.accept(key);
        } else if (questionSeen) {
            // The notes stay, since one may say that the question has just been withdrawn.
            keys.accept(key);
        }
        questionSeen = false;
    }

    @Override
    public synchronized List<Line> draw(int columns, int rows) {
        width = columns;
        if (pager != null) {
            return pager.draw(columns, rows);
        }
        questionSeen = footer.isQuestion();
        Line title = Line.of(Style.STRONG.of(round.title()))
                .plus(Style.FAINT.of((round.title().isEmpty() ? "" : "  ") + footer.link()));
        List<Line> foot = new ArrayList<>(verdict);
        foot.addAll(Line.split(Style.NOTABLE.of(footer.waiting())));
        notes.keySet().forEach(note -> foot.addAll(Line.split(Style.NOTABLE.of(note))));
        foot.addAll(Line.split(task.isEmpty() ? Style.STRONG.of(footer.status()) : Style.PLAIN.of(task + " ...")));
        String ownKeys = footer.isQuestion() ? "" : "   o output   q quit";
        foot.add(Line.of(Style.FAINT.of((footer.keys() + ownKeys).strip())));
        return new ScreenLayout(columns, rows)
                .arrange(
                        title.withRight(Style.FAINT.of(saved), columns),
                        faintIfStale(round.results(columns, footer.stars())),
                        faintIfStale(round.remarks()),
                        output,
                        foot);
    }

    @Override
    public void close() {
        Objects.requireNonNull(screen).close();
        lastResult().forEach(line -> terminal.print(line.pieces()));
    }

    private synchronized List<Line> lastResult() {
        List<Line> last = new ArrayList<>(verdict);
        if (stale) {
            last.add(Line.of(Style.NOTABLE.of("This is from before the last save.")));
        }
        return wholeResult(width, last);
    }

    private List<Line> wholeResult(int columns, List<Line> end) {
        List<Line> lines = new ArrayList<>(Line.split(Style.STRONG.of(round.title())));
        lines.addAll(round.results(columns, footer.stars()));
        lines.addAll(round.remarks());
        lines.addAll(end);
        return lines;
    }

    private List<Line> faintIfStale(List<Line> lines) {
        return stale ? lines.stream().map(line -> line.restyled(Style.FAINT)).toList() : lines;
    }
}
