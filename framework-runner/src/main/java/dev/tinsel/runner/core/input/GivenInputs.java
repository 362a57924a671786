package dev.tinsel.runner.core.input;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.inject.Inject;

/** The files, folders and standard input that {@code --input} names, for whichever puzzle asks. */
public final class GivenInputs implements InputProvider {
    private final Workspace workspace;
    private final List<String> names;
    private final InputStream standardInput;
    /** A stream can be read only once, but several plugins may want it. */
    private final Map<String, PuzzleInput> streams = new ConcurrentHashMap<>();

    @Inject
    GivenInputs(Workspace workspace, Invocation invocation, Terminal terminal) {
        this.workspace = workspace;
        this.names = invocation.inputs();
        this.standardInput = terminal.in();
    }

    @Override
    public List<PuzzleInput> find(Plugin plugin) {
        List<PuzzleInput> inputs = new ArrayList<>();
        for (String name : names) {
            Path path = workspace.resolve(name);
            if (name.equals("-")) {
                inputs.add(once(name, this::readStandardInput));
            } else if (Files.isDirectory(path)) {
                inputs.addAll(folder(name, path));
            } else if (Files.isRegularFile(path)) {
                inputs.add(file(name, path));
            } else {
                inputs.add(once(name, () -> InputLimit.read(name, path)));
            }
        }
        return inputs;
    }

    private PuzzleInput file(String name, Path file) {
        PuzzleInput saved = PuzzleInput.ofFile(name, file);
        return file.normalize().startsWith(workspace.resolve(ExampleFiles.FOLDER)) && ExampleFiles.mayBeExample(file)
                ? ExampleHeads.takeOff(saved)
                : ExampleHeads.takeOffAny(saved);
    }

    private List<PuzzleInput> folder(String name, Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<PuzzleInput> inputs = entries.filter(Files::isRegularFile)
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .map(file -> file(Path.of(name).resolve(file.getFileName()).toString(), file))
                    .toList();
            return inputs.isEmpty()
                    ? List.of(PuzzleInput.failing(
                            name, new InputException("The folder " + name + " holds no files.", true)))
                    : inputs;
        } catch (IOException e) {
            return List.of(PuzzleInput.failing(name, InputException.cannot("list", name, e)));
        }
    }

    private PuzzleInput once(String name, Supplier<byte[]> stream) {
        return streams.computeIfAbsent(name, key -> {
            try {
                byte[] bytes = stream.get();
                return ExampleHeads.takeOffAny(new PuzzleInput(name, false, () -> bytes));
            } catch (InputException e) {
                return PuzzleInput.failing(name, e);
            }
        });
    }

    private byte[] readStandardInput() {
        try {
            return InputLimit.read(standardInput);
        } catch (IOException e) {
            throw InputException.cannot("read", "standard input", e);
        }
    }
}
