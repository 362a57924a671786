package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.ExampleFile;
import dev.tinsel.runner.input.ExampleFiles;
import dev.tinsel.runner.input.InputFolder;
import dev.tinsel.runner.project.NewDayPath;
import dev.tinsel.runner.project.ProjectSettings;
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

    private final NewFiles files;
    private final ProjectSettings settings;
    private final DaySource source;
    private final ExampleFiles examples;
    private final InputFolder inputFolder;

    @Inject
    PlainDay(
            NewFiles files,
            ProjectSettings settings,
            DaySource source,
            ExampleFiles examples,
            InputFolder inputFolder) {
        this.files = files;
        this.settings = settings;
        this.source = source;
        this.examples = examples;
        this.inputFolder = inputFolder;
    }

    /** Returns the day's file, if there is one where it would be written, or would have been without the setting. */
    public Optional<String> existing(Day day) {
        return Stream.of(settings.pathFor(day), NewDayPath.DEFAULT)
                .flatMap(path -> path.spellings(day).stream())
                .filter(files::exists)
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
        String path = settings.pathFor(day).of(day);
        files.create(path, text);
        if (!examples.find(day).isEmpty()) {
            return List.of(path);
        }
        files.create(ExampleFiles.pathOf(day), BLANK_EXAMPLE);
        return List.of(path, ExampleFiles.pathOf(day));
    }
}
