package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A stored file: a line with its format and version, then a record a line. A record is some words and then one JSON
 * string, whose closing quote shows that the line is whole. A file that cannot be read entirely is never written.
 */
public final class RecordFile {

    /** One record. */
    public record Entry(List<String> words, String text) {}

    /** A comment starts at the first number sign outside the quotes. */
    private static final Pattern REMARK =
            Pattern.compile("(?:[^\"#]*+\"(?:[^\"\\\\]|\\\\.)*+\")?[^\"#]*+(#.*)", Pattern.DOTALL);

    private final Workspace workspace;
    private final String format;
    /** What the words of a record must be, in each version from 1 on. */
    private final List<String> wordsPatterns;
    /** What makes a record of each version one of the next. */
    private final List<UnaryOperator<Entry>> migrations;

    /** The file is the format's name with {@code .txt}; the pattern says what the words of a record must be. */
    public RecordFile(Workspace workspace, String format, String wordsPattern) {
        this(workspace, format, List.of(wordsPattern), List.of());
    }

    private RecordFile(
            Workspace workspace, String format, List<String> wordsPatterns, List<UnaryOperator<Entry>> migrations) {
        this.workspace = workspace;
        this.format = format;
        this.wordsPatterns = wordsPatterns;
        this.migrations = migrations;
    }

    /** Returns the format's next version. An older file is migrated as it is read, and rewritten at its first change. */
    public RecordFile succeededBy(String wordsPattern, UnaryOperator<Entry> migration) {
        return new RecordFile(
                workspace,
                format,
                Stream.concat(wordsPatterns.stream(), Stream.of(wordsPattern)).toList(),
                Stream.concat(migrations.stream(), Stream.of(migration)).toList());
    }

    private String name() {
        return format + ".txt";
    }

    public List<Entry> read() {
        return entries(lines());
    }

    /** Changes the records as they are on disk now, while other runs wait. Comments gather under the first line. */
    public void update(UnaryOperator<List<Entry>> change) {
        Path locks = workspace.resolve(".tinsel");
        try {
            SafeFiles.locked(locks.resolve("lock"), () -> {
                Files.writeString(locks.resolve(".gitignore"), "*\n");
                List<TextFiles.Line> lines = lines();
                List<Entry> before = entries(lines);
                List<Entry> after = change.apply(before);
                if (!after.equals(before)) {
                    SafeFiles.replace(
                            workspace.resolve(name()), write(lines, after).getBytes(UTF_8));
                }
                return after;
            });
        } catch (IOException e) {
            throw UserError.cannot("write", name(), e);
        }
    }

    /** Makes the error for a file that cannot be trusted. */
    public UserError damaged(String how) {
        return new UserError(
                name() + " is damaged: " + how + ". It is left untouched; mend it or restore it from git.");
    }

    private List<TextFiles.Line> lines() {
        Path file = workspace.resolve(name());
        try {
            return Files.exists(file) ? TextFiles.lines(file) : List.of(new TextFiles.Line(1, header(), false));
        } catch (CharacterCodingException e) {
            throw damaged("it is not text");
        } catch (IOException e) {
            throw UserError.cannot("read", name(), e);
        }
    }

    private List<Entry> entries(List<TextFiles.Line> lines) {
        List<TextFiles.Line> records = lines.stream()
                .filter(line -> !TextFiles.tidy(withoutRemark(line)).isEmpty())
                .toList();
        int version = version(records.isEmpty() ? "" : words(withoutRemark(records.get(0))));
        List<Entry> entries = new ArrayList<>();
        for (TextFiles.Line line : records.subList(1, records.size())) {
            entries.add(entry(line, wordsPatterns.get(version - 1)));
        }
        migrations.subList(version - 1, migrations.size()).forEach(entries::replaceAll);
        return entries;
    }

    private int version(String firstLine) {
        for (int version = 1; version <= wordsPatterns.size(); version++) {
            if (firstLine.equals(format + " " + version)) {
                return version;
            }
        }
        throw firstLine.matches(format + " [1-9]\\d*")
                ? new UserError(name() + " has a newer format (" + firstLine + ") than this Tinsel reads."
                        + " It is left untouched; upgrade Tinsel.")
                : damaged("its first line is not \"" + header() + "\"");
    }

    private Entry entry(TextFiles.Line typed, String wordsPattern) {
        String line = withoutRemark(typed);
        int quote = line.indexOf('"');
        String flaw =
                "line " + typed.number() + " is no record, which is some words and then a text in straight quotes";
        String words = words(line.substring(0, Math.max(quote, 0)));
        if (!words.matches(wordsPattern) || !TextFiles.tidy(line).endsWith("\"")) {
            throw damaged(flaw);
        }
        try (JsonParser parser = new JsonFactory().createParser(line.substring(quote, line.lastIndexOf('"') + 1))) {
            parser.nextToken();
            String text = parser.getText();
            if (parser.nextToken() != null) {
                throw damaged(flaw);
            }
            if (typed.hasStrays() && line.chars().skip(quote).anyMatch(c -> c > '~')) {
                throw damaged("line " + typed.number() + " " + TextFiles.NOT_UTF_8);
            }
            return new Entry(List.of(words.split(" ", -1)), text);
        } catch (JsonProcessingException e) {
            throw damaged(flaw);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String write(List<TextFiles.Line> oldLines, List<Entry> entries) {
        StringBuilder text = new StringBuilder(header()).append('\n');
        for (TextFiles.Line line : oldLines) {
            String remark = remark(line);
            String record = TextFiles.tidy(withoutRemark(line));
            if (!remark.isEmpty()) {
                text.append(remark.strip())
                        .append(record.isEmpty() ? "" : " (on " + record + ")")
                        .append('\n');
            }
        }
        for (Entry entry : entries) {
            text.append(String.join(" ", entry.words())).append(" \"");
            JsonStringEncoder.getInstance().quoteAsString(entry.text(), text);
            text.append("\"\n");
        }
        return text.toString();
    }

    private static String words(String typed) {
        return TextFiles.tidy(typed).replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    private static String remark(TextFiles.Line line) {
        if (line.text().indexOf('#') < 0) {
            return "";
        }
        Matcher remark = REMARK.matcher(line.text());
        return remark.matches() ? remark.group(1) : "";
    }

    private static String withoutRemark(TextFiles.Line line) {
        return line.text().substring(0, line.text().length() - remark(line).length());
    }

    private String header() {
        return format + " " + wordsPatterns.size();
    }
}
