package dev.tinsel.runner.night;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.inject.Inject;

/** Puts a page's guesses into the example files, only where the user has left a blank, and takes them out again. */
final class GuessedExamples {
    private static final String NOTE =
            ExampleFile.GUESS_MARK + ". Take the ? off an answer to make the real input wait for it.";

    /** Ends the name of an example file that was dropped. */
    private static final String DROPPED_FILE = ".dropped";

    /** Starts a line of a head that was dropped. */
    private static final String DROPPED_LINE = "# Dropped: ";

    private final Workspace workspace;
    private final ExampleFiles files;
    private final Terminal terminal;

    @Inject
    GuessedExamples(Workspace workspace, ExampleFiles files, Terminal terminal) {
        this.workspace = workspace;
        this.files = files;
        this.terminal = terminal;
    }

    /** @param guesses those of each part that is open */
    void save(Day day, List<List<ExampleGuess>> guesses) {
        try {
            if (!guesses.isEmpty()) {
                saveFirst(day, guesses.get(0));
            }
            if (guesses.size() > 1) {
                saveSecond(day, guesses.get(1));
            }
        } catch (InputException e) {
            terminal.warn("An example of " + day + " cannot be read, so none was guessed. " + e.text());
        }
    }

    /**
     * Stops an example from running for some parts, so that nothing is lost and the same is not guessed again. A guessed
     * file with no other answer is renamed. In any other, the lines of those parts become comments.
     */
    void drop(String path, Set<Integer> parts) {
        try {
            ExampleFile file = files.read(path);
            boolean servesAnother = file.answers().entrySet().stream()
                    .anyMatch(answer -> !parts.contains(answer.getKey())
                            && !answer.getValue().isEmpty());
            if (file.isMarked() && !servesAnother) {
                Path dropped = workspace.resolve(path + DROPPED_FILE);
                new GitIgnore(workspace).ignore(dropped).write().forEach(terminal::warn);
                Files.move(workspace.resolve(path), dropped);
                terminal.note("Dropped the guess; it is now " + path + DROPPED_FILE + ".");
                return;
            }
            List<String> lines = new ArrayList<>(read(path).lines().toList());
            lines.subList(0, file.headLines())
                    .replaceAll(line -> parts.stream().anyMatch(part -> line.matches(startOfLine(part) + ".*"))
                            ? DROPPED_LINE + line
                            : line);
            write(path, lines);
            terminal.note("Dropped the guess; it is now a comment in " + path + ".");
        } catch (IOException e) {
            throw UserError.cannot("rename", path, e);
        } catch (InputException e) {
            throw new UserError(path + ": " + e.text());
        }
    }

    private void saveFirst(Day day, List<ExampleGuess> guesses) {
        if (firstWithText(day).isPresent()) {
            return;
        }
        String path = files.find(day).stream().findFirst().orElse(ExampleFiles.pathOf(day));
        if (guesses.get(0).text().isBlank()) {
            terminal.note("The page shows no example to take. If it has one, paste it into " + path + ".");
            return;
        }
        fill(path, 1, guesses.get(0));
        guesses.stream().skip(1).forEach(guess -> fill(freePath(day, ""), 1, guess));
    }

    private void saveSecond(Day day, List<ExampleGuess> guesses) {
        boolean answered = files.find(day).stream()
                .anyMatch(path ->
                        !files.read(path).answers().getOrDefault(2, "").isEmpty()
                                || read(path)
                                        .lines()
                                        .anyMatch(line -> line.matches(DROPPED_LINE + startOfLine(2) + "\\S.*")));
        for (ExampleGuess guess : answered ? List.<ExampleGuess>of() : guesses) {
            Optional<String> same = guess.text().isBlank()
                    ? firstWithText(day)
                    : files.find(day).stream()
                            .filter(path -> files.read(path)
                                    .text()
                                    .strip()
                                    .equals(guess.text().strip()))
                            .findFirst();
            if (!guess.answer().isEmpty() && same.isPresent()) {
                fill(same.get(), 2, new ExampleGuess("", guess.answer()));
            } else if (!guess.answer().isEmpty() && !guess.text().isBlank()) {
                fill(freePath(day, "-part2"), 2, guess);
            }
        }
    }

    /** Adds a number to the name if that is taken. */
    private String freePath(Day day, String suffix) {
        List<String> taken = files.find(day);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        ExampleFiles.pathOf(day).replace(".txt", suffix + (number == 1 ? "" : "-" + number) + ".txt"))
                .filter(path -> !taken.contains(path))
                .findFirst()
                .orElseThrow();
    }

    private Optional<String> firstWithText(Day day) {
        return files.find(day).stream()
                .filter(path -> !files.read(path).text().isBlank())
                .findFirst();
    }

    /** Keeps every line of the file that is not blank where the guess goes. */
    private void fill(String path, int part, ExampleGuess guess) {
        if (!guess.text().isEmpty() && Files.exists(workspace.resolve(path + DROPPED_FILE))) {
            return;
        }
        String before = read(path);
        ExampleFile file = before.isEmpty() ? ExampleFile.parse(List.of()) : files.read(path);
        List<String> lines = before.lines().toList();
        List<String> after = new ArrayList<>(lines.subList(0, Math.max(0, file.headLines() - 1)));
        if (file.answers().isEmpty()) {
            // A file without answers is shown for both parts, and a new one for those that it serves.
            after.addAll(part == 2 && before.isEmpty() ? List.of("part2 =") : List.of("part1 =", "part2 ="));
        }
        boolean answers = !guess.answer().isEmpty()
                && file.answers().getOrDefault(part, "").isEmpty();
        if (answers) {
            int blank = IntStream.range(0, after.size())
                    .filter(i -> after.get(i).matches(startOfLine(part)))
                    .findFirst()
                    .orElse(after.size());
            after.subList(blank, Math.min(blank + 1, after.size())).clear();
            after.add(blank, "part" + part + " = " + guess.answer() + "?");
        }
        if (!guess.text().isEmpty() && !file.isMarked()) {
            after.add(0, NOTE);
        }
        after.add(ExampleFile.RULE);
        after.addAll(
                guess.text().isEmpty()
                        ? lines.subList(file.headLines(), lines.size())
                        : guess.text().lines().toList());

        String what = guess.text().isEmpty()
                ? "the example's answer to part 2"
                : part == 1 ? "the example" : "an example for part 2";
        terminal.note("Guessed " + what + " from the page, in " + path
                + (answers ? ": part" + part + " = " + guess.answer() + "?" : "."));
        if (!guess.text().isEmpty()) {
            // The site asks that its text is not published.
            new GitIgnore(workspace).ignore(workspace.resolve(path)).write().forEach(terminal::warn);
        }
        write(path, after);
    }

    /** Returns a regular expression for what stands before a part's answer. */
    private static String startOfLine(int part) {
        return "(?i)\\s*part[ _-]?" + part + "\\s*[=:]\\s*";
    }

    /** Keeps the file's kind of line end. */
    private void write(String path, List<String> lines) {
        String lineEnd = TextFiles.lineEndOf(read(path));
        try {
            SafeFiles.replace(workspace.resolve(path), (String.join(lineEnd, lines) + lineEnd).getBytes(UTF_8));
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }

    private String read(String path) {
        Path file = workspace.resolve(path);
        try {
            return Files.exists(file) ? TextFiles.read(file) : "";
        } catch (IOException e) {
            throw UserError.cannot("read", path, e);
        }
    }
}
