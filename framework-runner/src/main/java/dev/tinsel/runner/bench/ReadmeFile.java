package dev.tinsel.runner.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The workspace's README, cut at the lines that mark Tinsel's block. What lies outside the block is written back as it was. */
record ReadmeFile(Path path, String before, List<String> block, String after, String lineEnd) {
    static final String START = "<!-- tinsel bench: start -->";
    static final String END = "<!-- tinsel bench: end -->";
    private static final String NAME = "README.md";

    /** Reads it. One without the marks gets them at its end. */
    static ReadmeFile read(Workspace workspace) {
        Path path = Stream.of(
                        Objects.requireNonNullElse(workspace.root().toFile().list(), new String[0]))
                .filter(NAME::equalsIgnoreCase)
                .sorted()
                .findFirst()
                .map(workspace::resolve)
                .orElse(workspace.resolve(NAME));
        try {
            return parse(path, Files.exists(path) ? Files.readString(path) : "");
        } catch (CharacterCodingException e) {
            throw new UserError(path.getFileName() + " is not UTF-8, and is left untouched. Save it as UTF-8.");
        } catch (IOException e) {
            throw UserError.cannot("read", NAME, e);
        }
    }

    void write(List<String> newBlock) throws IOException {
        SafeFiles.replace(path, (before + String.join(lineEnd, newBlock) + lineEnd + after).getBytes(UTF_8));
    }

    private static ReadmeFile parse(Path path, String text) {
        String lineEnd =
                Stream.of("\r\n", "\r").filter(text::contains).findFirst().orElse("\n");
        List<String> lines = List.of(text.split("(?<=\n)|(?<=\r)(?!\n)", -1));
        List<Integer> starts = marks(lines, START);
        List<Integer> ends = marks(lines, END);
        if (starts.isEmpty() && ends.isEmpty()) {
            String gap = text.isEmpty() ? "" : text.endsWith(lineEnd) ? lineEnd : lineEnd + lineEnd;
            return new ReadmeFile(path, text + gap + START + lineEnd, List.of(), END + lineEnd, lineEnd);
        }
        if (starts.size() != 1 || ends.size() != 1 || ends.get(0) < starts.get(0)) {
            throw new UserError(path.getFileName() + " is left untouched: it must have the line " + START
                    + " once, and below that " + END + " once. Mend the marks, or delete them.");
        }
        return new ReadmeFile(
                path,
                String.join("", lines.subList(0, starts.get(0) + 1)),
                lines.subList(starts.get(0) + 1, ends.get(0)).stream()
                        .map(String::strip)
                        .toList(),
                String.join("", lines.subList(ends.get(0), lines.size())),
                lineEnd);
    }

    /** Returns the indexes of the lines that are a mark. One in a block of code only shows how a mark looks. */
    private static List<Integer> marks(List<String> lines, String mark) {
        List<Integer> found = new ArrayList<>();
        boolean inCode = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = TextFiles.tidy(lines.get(i));
            inCode ^= line.matches("(```+|~~~+)[^`]*");
            if (!inCode && line.equals(mark)) {
                found.add(i);
            }
        }
        return found;
    }
}
