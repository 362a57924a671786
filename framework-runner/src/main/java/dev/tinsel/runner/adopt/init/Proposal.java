package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.support.workspace.GitIgnore;
import java.util.List;
import java.util.Map;

/**
 * What reading a project came to.
 *
 * @param findings lines that say what was found, and what does not fit
 * @param files the text of each file to write, the settings first; none if no day was found
 * @param gitRules those that ignore the inputs which were found
 * @param steps what to do once they are written
 */
public record Proposal(List<String> findings, Map<String, String> files, GitIgnore gitRules, List<String> steps) {}
