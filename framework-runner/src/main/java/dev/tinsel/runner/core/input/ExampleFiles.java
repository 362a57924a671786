package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;

/** Finds a day's examples: {@code examples/2022/12.txt}, and any {@code examples/2022/12-NAME.txt}. */
public final class ExampleFiles {
    public static final String FOLDER = "examples";

    private final Workspace workspace;

    @Inject
    public ExampleFiles(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns where a day's first example goes. */
    public static String pathOf(Day day) {
        return day.fill(FOLDER + "/{year}/{dd}.txt");
    }

    /** Tells an example from whatever else an editor or a day may leave in the folder. */
    public static boolean mayBeExample(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)\\d\\d?(-.*)?\\.txt");
    }

    /** Returns the paths of a day's examples, the first one first. The day need not be padded. */
    public List<String> find(Day day) {
        String folder = day.fill(FOLDER + "/{year}");
        String[] names = workspace.resolve(folder).toFile().list();
        List<String> paths = new ArrayList<>();
        for (String name : names == null ? new String[0] : names) {
            if (name.matches(day.fill("(?i)0?{day}(-.*)?\\.txt"))) {
                paths.add(folder + "/" + name);
            }
        }
        paths.sort(Comparator.comparing(path -> path.substring(0, path.lastIndexOf('.'))));
        return paths;
    }

    /** Returns a day's examples by their paths, without those that cannot be read or understood. */
    public Map<String, ExampleFile> readAll(Day day) {
        Map<String, ExampleFile> byPath = new LinkedHashMap<>();
        for (String path : find(day)) {
            try {
                byPath.put(path, read(path));
            } catch (InputException reportedWhenItRuns) {
                // It is no example as it stands.
            }
        }
        return byPath;
    }

    /** Throws {@link InputException} if the file cannot be read or understood. */
    public ExampleFile read(String path) {
        try {
            return ExampleFile.parse(TextFiles.lines(workspace.resolve(path)));
        } catch (IOException e) {
            throw InputException.cannot("read", path, e);
        }
    }
}
