package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import javax.inject.Inject;
import javax.inject.Provider;

/** What git must leave out of a project of Tinsel's making, and what it must not. */
final class ProjectGitRules {
    private final Workspace workspace;
    private final Provider<InputFolder> inputs;
    private final ExampleFiles examples;

    @Inject
    ProjectGitRules(Workspace workspace, Provider<InputFolder> inputs, ExampleFiles examples) {
        this.workspace = workspace;
        this.inputs = inputs;
        this.examples = examples;
    }

    /** Most people ignore {@code *.jar}, and a clone cannot be built without those in {@code lib/}. */
    GitIgnore find() {
        GitIgnore rules = inputs.get().rules().keep(workspace.resolve("lib"), "/dev/tinsel/**/*.jar");
        for (Path file : FileTree.files(workspace.resolve(ExampleFiles.FOLDER))) {
            if (ExampleFiles.mayBeExample(file) && isFromTheSite(file)) {
                rules.ignore(file);
            }
        }
        return rules;
    }

    private boolean isFromTheSite(Path example) {
        try {
            return examples.read(workspace.display(example)).isMarked();
        } catch (InputException reportedByARun) {
            return false;
        }
    }
}
