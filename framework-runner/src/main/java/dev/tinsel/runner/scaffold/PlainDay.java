package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.ExampleFile;
import dev.tinsel.runner.input.ExampleFiles;
import dev.tinsel.runner.input.InputFolder;
import dev.tinsel.runner.project.NewDayPath;
import dev.tinsel.runner.project.ProjectSettings;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Writes a day as a plain class, with a place for its example and its input, and never over anything. */
public final class PlainDay {
    private static final String BLANK_EXAMPLE = """
            # The example's answers go here, and its text below the dashes.
            part1 =
            part2 =
            """ + ExampleFile.RULE + "\n";

    private final Workspace workspace;
    private final ProjectSettings settings;
    private final DaySource source;
    private final ExampleFiles examples;
    private final InputFolder inputFolder;

    @Inject
    PlainDay(
            Workspace workspace,
            ProjectSettings settings,
            DaySource source,
            ExampleFiles examples,
            InputFolder inputFolder) {
        this.workspace = workspace;
        this.settings = settings;
        this.source = source;
        this.examples = examples;
        this.inputFolder = inputFolder;
    }

    /** Returns the day's file, if there is one where it would be written, or would have been without the setting. */
    public Optional<String> existing(Day day) {
        return Stream.of(settings.pathFor(day), NewDayPath.DEFAULT)
                .flatMap(path -> path.spellings(day).stream())
                .filter(path -> Files.exists(workspace.resolve(path), LinkOption.NOFOLLOW_LINKS))
                .findFirst();
    }

    /** Returns the files that it wrote. */
    public List<String> write(Day day) {
        existing(day).ifPresent(path -> {
            throw new UserError(path + " already exists, and is left as it is. Work on it with: tinsel start " + day);
        });
        String text = source.of(day);
        if (inputFolder.lacks(day)) {
            inputFolder.prepare(day);
        }
        List<String> written =
                new ArrayList<>(List.of(create(settings.pathFor(day).of(day), text)));
        if (examples.find(day).isEmpty()) {
            written.add(create(ExampleFiles.pathOf(day), BLANK_EXAMPLE));
        }
        return written;
    }

    private String create(String path, String text) {
        try {
            SafeFiles.create(workspace.resolve(path), text.getBytes(UTF_8));
            return path;
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }
}
