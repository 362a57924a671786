package dev.tinsel.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.TextFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A stored file: a line with its format and version, then a record a line. A record is some words and then one JSON
 * string, whose closing quote shows that the line is whole. A file that cannot be read entirely is never written.
 */
public final class RecordFile {

    /** One record. */
    public record Entry(List<String> words, String text) {}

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
    RecordFile succeededBy(String wordsPattern, UnaryOperator<Entry> migration) {
        return new RecordFile(
                workspace,
                format,
                Stream.concat(wordsPatterns.stream(), Stream.of(wordsPattern)).toList(),
                Stream.concat(migrations.stream(), Stream.of(migration)).toList());
    }

    public String name() {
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
                List<String> lines = lines();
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

    private List<String> lines() {
        Path file = workspace.resolve(name());
        try {
            return Files.exists(file)
                    ? TextFiles.read(file).lines().map(String::strip).toList()
                    : List.of(header());
        } catch (CharacterCodingException e) {
            throw damaged("it is not text");
        } catch (IOException e) {
            throw UserError.cannot("read", name(), e);
        }
    }

    private List<Entry> entries(List<String> lines) {
        int version = version(lines.isEmpty() ? "" : lines.get(0));
        List<Entry> entries = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                entries.add(entry(lines.get(i), i + 1, wordsPatterns.get(version - 1)));
            }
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

    private Entry entry(String line, int number, String wordsPattern) {
        int quote = line.indexOf(" \"");
        String flaw = "line " + number + " is no record";
        if (quote < 0 || !line.substring(0, quote).matches(wordsPattern)) {
            throw damaged(flaw);
        }
        try (JsonParser parser = new JsonFactory().createParser(line.substring(quote))) {
            parser.nextToken();
            String text = parser.getText();
            if (parser.nextToken() != null) {
                throw damaged(flaw);
            }
            return new Entry(List.of(line.substring(0, quote).split(" ", -1)), text);
        } catch (JsonProcessingException e) {
            throw damaged(flaw);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String write(List<String> oldLines, List<Entry> entries) {
        StringBuilder text = new StringBuilder(header()).append('\n');
        oldLines.stream()
                .filter(line -> line.startsWith("#"))
                .forEach(line -> text.append(line).append('\n'));
        for (Entry entry : entries) {
            text.append(String.join(" ", entry.words())).append(" \"");
            JsonStringEncoder.getInstance().quoteAsString(entry.text(), text);
            text.append("\"\n");
        }
        return text.toString();
    }

    private String header() {
        return format + " " + wordsPatterns.size();
    }
}
