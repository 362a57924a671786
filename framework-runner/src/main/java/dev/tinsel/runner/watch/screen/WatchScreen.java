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
import java.util.function.IntFunction;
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
    private Footer footer = new Footer(0, "", false, "", "");
    private String puzzleTitle = "";
    private String link = "";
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
    public synchronized void showPuzzle(String title, String address) {
        puzzleTitle = title;
        link = address;
    }

    @Override
    public synchronized void page(List<IntFunction<List<Line>>> sections) {
        pager = new Pager(sections);
    }

    @Override
    public boolean isScreen() {
        return true;
    }

    /** A result that is good or bad is a verdict, and the last one stays up. Any other is a note. */
    @Override
    public synchronized void printed(List<Styled> result) {
        if (result.stream().anyMatch(piece -> piece.style() != Style.PLAIN)) {
            notes.clear();
        }
        if (result.stream().anyMatch(piece -> piece.style() == Style.GOOD || piece.style() == Style.BAD)) {
            verdict = List.of(Line.of(result.toArray(Styled[]::new)));
        } else {
            noted(result.stream().map(Styled::text).collect(Collectors.joining()));
        }
    }

    @Override
    public synchronized void noted(String note) {
        notes.remove(note);
        notes.put(note, System.nanoTime());
    }

    @Override
    public synchronized void relayed(List<Styled> text) {
        text.forEach(output::add);
    }

    @Override
    public synchronized void labelled(String heading) {
        output.label(heading);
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
            List<Line> all = wholeResult(output.all());
            page(List.of(columns -> all));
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
        Line title = Line.of(Style.STRONG.of(title()), Style.FAINT.of((title().isEmpty() ? "" : "  ") + link));
        return new ScreenLayout(columns, rows)
                .arrange(
                        title.withRight(Style.FAINT.of(saved), columns),
                        most -> faintIfStale(round.results(columns, footer.stars(), most)),
                        faintIfStale(round.remarks(false)),
                        output,
                        foot());
    }

    @Override
    public void close() {
        Objects.requireNonNull(screen).close();
        lastResult().forEach(line -> terminal.print(line.pieces()));
    }

    private String title() {
        return puzzleTitle.isEmpty() ? round.title() : puzzleTitle;
    }

    private ScreenLayout.Foot foot() {
        List<Line> above = new ArrayList<>(verdict);
        above.addAll(Line.split(Style.NOTABLE.of(footer.waiting())));
        notes.keySet().forEach(note -> above.addAll(Line.split(Style.NOTABLE.of(note))));
        String ownKeys = footer.isQuestion() ? "" : "  o output  q quit";
        return new ScreenLayout.Foot(
                above,
                Line.split(task.isEmpty() ? Style.STRONG.of(footer.status()) : Style.PLAIN.of(task + " ...")),
                Line.of(Style.FAINT.of((footer.keys() + ownKeys).strip())));
    }

    private synchronized List<Line> lastResult() {
        List<Line> last = new ArrayList<>(verdict);
        if (stale) {
            last.add(Line.of(Style.NOTABLE.of("This is from before the last save.")));
        }
        return wholeResult(last);
    }

    private List<Line> wholeResult(List<Line> end) {
        List<Line> lines = new ArrayList<>(Line.split(Style.STRONG.of(title())));
        lines.addAll(round.results(width, footer.stars(), Integer.MAX_VALUE));
        lines.addAll(round.remarks(true));
        lines.addAll(end);
        return lines;
    }

    private List<Line> faintIfStale(List<Line> lines) {
        return stale ? lines.stream().map(line -> line.restyled(Style.FAINT)).toList() : lines;
    }
}
