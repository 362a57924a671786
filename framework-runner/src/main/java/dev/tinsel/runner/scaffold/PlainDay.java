package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.ExampleFile;
import dev.tinsel.runner.input.ExampleFiles;
import dev.tinsel.runner.input.InputFolder;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.TextFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Writes a day as a plain class, with a place for its example and its input, and never over anything. */
public final class PlainDay {
    /** The workspace's own template, and the name of the one that comes with Tinsel. */
    private static final String TEMPLATE = "Day.java.template";

    private static final String BLANK_EXAMPLE = """
            # The example's answers go here, and its text below the dashes.
            part1 =
            part2 =
            """ + ExampleFile.RULE + "\n";

    private final Workspace workspace;
    private final ExampleFiles examples;

    private final InputFolder inputFolder;

    @Inject
    PlainDay(Workspace workspace, ExampleFiles examples, InputFolder inputFolder) {
        this.workspace = workspace;
        this.examples = examples;

        this.inputFolder = inputFolder;
    }

    public static String pathOf(Day day) {
        return day.fill("plugins/{year}/Day{dd}.java");
    }

    /** Returns the day's file, if there is one where it would be written, padded or not. */
    public Optional<String> existing(Day day) {
        return Stream.of(pathOf(day), day.fill("plugins/{year}/Day{day}.java"))
                .filter(path -> Files.exists(workspace.resolve(path), LinkOption.NOFOLLOW_LINKS))
                .findFirst();
    }

    /** Returns the files that it wrote. */
    public List<String> write(Day day) {
        existing(day).ifPresent(path -> {
            throw new UserError(path + " already exists, and is left as it is. Work on it with: tinsel start " + day);
        });
        String source = day.fill(template());
        if (inputFolder.lacks(day)) {
            inputFolder.prepare(day);
        }
        List<String> written = new ArrayList<>(List.of(create(pathOf(day), source)));
        if (examples.find(day).isEmpty()) {
            written.add(create(ExampleFiles.pathOf(day), BLANK_EXAMPLE));
        }
        return written;
    }

    private String template() {
        Path own = workspace.resolve(TEMPLATE);
        try {
            return Files.exists(own)
                    ? TextFiles.read(own)
                    : new String(Install.resource(PlainDay.class, TEMPLATE), UTF_8);
        } catch (IOException e) {
            throw UserError.cannot("read", TEMPLATE, e);
        }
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
