package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.support.workspace.GitIgnore;
import java.util.List;

/**
 * What {@code init} offers to do to a project of Tinsel's own making.
 *
 * @param offer lines that say what will be written
 * @param write does it
 * @param gitRules are written after that
 * @param steps lines that say what to do then
 */
public record ProjectChange(List<String> offer, Runnable write, GitIgnore gitRules, List<String> steps) {}
