/** 2022 day 24, Blizzard Basin: cross a valley without meeting a blizzard. Start at {@link dev.tinsel.blizzard.BlizzardBasin}. */
@NullMarked
package dev.tinsel.blizzard;

import org.jspecify.annotations.NullMarked;
