package org.deckle.cli;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Who may read a result: nobody who may not read its input. */
final class Readers {
    private Readers() {}

    /** The usual file is the one that the draft will replace, or else a new one in its folder. */
    static void limit(Path draft, Path usual, Path input, UserPrincipal user) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null) {
            AclFileAttributeView allowed = Files.getFileAttributeView(input, AclFileAttributeView.class);
            // A disk without access lists, such as FAT, gives an empty one.
            if (allowed != null && !allowed.getAcl().isEmpty()) {
                Files.setAttribute(draft, "acl:acl", allowed.getAcl());
            }
            return;
        }
        PosixFileAttributes source = Files.readAttributes(input, PosixFileAttributes.class);
        PosixFileAttributes wanted = Files.readAttributes(usual, PosixFileAttributes.class);
        PosixFileAttributes now = view.readAttributes();
        // Only root's copy has another owner, who could read it.
        boolean ownerStays = now.owner().equals(wanted.owner())
                && (now.owner().equals(source.owner()) || source.permissions().contains(OTHERS_READ));
        if (!ownerStays && !now.owner().equals(user)) {
            view.setOwner(user);
        }
        Set<PosixFilePermission> permissions =
                within(wanted.permissions(), source.permissions(), now.group().equals(source.group()));
        // A disk without permissions refuses any change.
        if (!permissions.equals(now.permissions())) {
            view.setPermissions(permissions);
        }
    }

    /** In another group than the input's, a member or an outsider may be either to the input. */
    static Set<PosixFilePermission> within(
            Set<PosixFilePermission> wanted, Set<PosixFilePermission> input, boolean sameGroup) {
        Set<PosixFilePermission> result = new HashSet<>(wanted);
        for (var pair : List.of(List.of(GROUP_READ, OTHERS_READ), List.of(GROUP_WRITE, OTHERS_WRITE))) {
            result.removeIf(it -> pair.contains(it) && !(sameGroup ? input.contains(it) : input.containsAll(pair)));
        }
        if (!result.contains(GROUP_READ)) {
            result.remove(GROUP_EXECUTE);
        }
        if (!result.contains(OTHERS_READ)) {
            result.remove(OTHERS_EXECUTE);
        }
        return result;
    }
}
