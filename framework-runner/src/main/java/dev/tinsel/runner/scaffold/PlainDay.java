package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.source.NewDayPath;
import dev.tinsel.runner.source.NewDays;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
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
    private final NewDays newDays;
    private final DaySource source;
    private final ExampleFiles examples;
    private final InputFolder inputFolder;

    @Inject
    PlainDay(NewFiles files, NewDays newDays, DaySource source, ExampleFiles examples, InputFolder inputFolder) {
        this.files = files;
        this.newDays = newDays;
        this.source = source;
        this.examples = examples;
        this.inputFolder = inputFolder;
    }

    /** Returns the day's file, if there is one where it would be written, or would have been without the setting. */
    public Optional<String> existing(Day day) {
        return Stream.of(newDays.pathFor(day), NewDayPath.DEFAULT)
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
        } else {
            inputFolder.keepOutOfGit(day);
        }
        String path = newDays.pathFor(day).of(day);
        files.create(path, text);
        if (!examples.find(day).isEmpty()) {
            return List.of(path);
        }
        files.create(ExampleFiles.pathOf(day), BLANK_EXAMPLE);
        return List.of(path, ExampleFiles.pathOf(day));
    }
}
