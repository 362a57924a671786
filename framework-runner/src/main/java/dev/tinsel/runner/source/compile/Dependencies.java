package dev.tinsel.runner.source.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.workspace.FileStamps;
import java.util.ArrayList;
import java.util.List;

/**
 * What a compiled unit depends on among its files. A file that went into the jar counts by its text. Any other counts
 * only by the types that it declares, since a new one may take the place of a class that was used.
 */
final class Dependencies {
    private static final String USED = "used";

    /** One for each file of the unit: {@link #USED}, or its stamp, a tab and its types. */
    private final List<String> lines;

    private final List<SourceFile> files;

    private Dependencies(Unit unit, List<String> lines) {
        this.files = filesOf(unit);
        this.lines = lines;
    }

    static Dependencies of(Unit unit, SourceCompiler.Built built) {
        List<String> lines = new ArrayList<>();
        for (SourceFile file : filesOf(unit)) {
            SourcePath.Outline unused = built.texts().containsKey(file.path())
                    ? null
                    : built.helpers().get(file.path());
            lines.add(unused == null ? USED : unused.stamp() + "\t" + unused.names());
        }
        return new Dependencies(unit, lines);
    }

    /** Reads what {@link #toBytes} wrote for a unit with the same paths. */
    static Dependencies parse(Unit unit, byte[] stored) {
        return new Dependencies(unit, List.of(new String(stored, UTF_8).split("\n", -1)));
    }

    byte[] toBytes() {
        return String.join("\n", lines).getBytes(UTF_8);
    }

    /** Returns the files that went into the jar. */
    List<SourceFile> used() {
        List<SourceFile> used = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            if (lines.get(i).equals(USED)) {
                used.add(files.get(i));
            }
        }
        return used;
    }

    /** Tells whether each of the other files still declares the same types. It is read only if its stamp differs. */
    boolean othersAreAsBefore() {
        for (int i = 0; i < files.size(); i++) {
            SourceFile file = files.get(i);
            String line = lines.get(i);
            if (!line.equals(USED)
                    && !line.startsWith(FileStamps.ofFile(file.path()) + "\t")
                    && !line.endsWith("\t" + file.readOrEmpty().typeNames(file.stem()))) {
                return false;
            }
        }
        return true;
    }

    static List<SourceFile> filesOf(Unit unit) {
        List<SourceFile> files = new ArrayList<>(unit.roots());
        files.addAll(unit.helpers());
        return files;
    }
}
