// Makes random file operations in the working directory, and prints the result of each. Arguments: a seed, the number
// of operations, and `stay` if descriptors are to stay open across operations.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static unsigned long state;
static int stays;
static int kept[4] = {-1, -1, -1, -1};
static char top[4096];

static unsigned pick(unsigned count) {
  state = (state * 6364136223846793005UL) + 1442695040888963407UL;
  return (unsigned)(state >> 33U) % count;
}

// Few names, so that operations meet. No path leaves the directory, since ".." only follows a name that is no link.
static const char* anyPath(char* path) {
  static const char* const names[] = {"a", "b", "c", "d", "e"};
  static const char* const starts[] = {"", "", "", "", "a/", "a/", "b/", "c/", "a/b/", "./", "fixed/../"};
  const char* start = starts[pick(11)];
  const char* name = names[pick(5)];
  sprintf(path, "%s%s%s", start, name, pick(25) == 0 ? "/" : "");
  return path;
}

static void show(const char* name, const char* path, long result) {
  printf("%s %s: %s\n", name, path, result < 0 ? strerror(errno) : "ok");
}

// Where a slash behind a file's name is one of two faults, it depends on the kernel's version which of them it names.
static void showRename(const char* from, const char* to, int result) {
  const int hasSlash = from[strlen(from) - 1] == '/' || to[strlen(to) - 1] == '/';
  if (hasSlash && (errno == EINVAL || errno == ENOTEMPTY)) errno = ENOTDIR;
  printf("%s ", from);
  show("rename", to, result);
}

static void showContents(int file) {
  char bytes[256];
  const ssize_t length = pread(file, bytes, sizeof bytes, 0);
  for (ssize_t index = 0; index < length; index++) putchar(bytes[index] == 0 ? '0' : bytes[index]);
  printf(" (%zd)\n", length);
}

static void use(int file) {
  const char text[] = {(char)('A' + pick(26)), (char)('a' + pick(26))};
  switch (pick(6)) {
    case 0: show("ftruncate", "", ftruncate(file, pick(6))); break;
    case 1: {
      struct stat status;
      char* bytes = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
      if (bytes != MAP_FAILED && fstat(file, &status) == 0 && status.st_size > 0) bytes[0] = text[0];
      if (bytes != MAP_FAILED) munmap(bytes, 1);
      break;
    }
    case 2: break;
    default: show("write", "", write(file, text, sizeof text));
  }
  showContents(file);
}

static void openAndUse(const char* path) {
  static const int modes[] = {O_RDONLY, O_WRONLY, O_RDWR, O_RDWR};
  static const int extras[] = {
      0, O_CREAT, O_CREAT, O_CREAT | O_EXCL, O_TRUNC, O_CREAT | O_TRUNC, O_APPEND, O_CREAT | O_APPEND, O_NOFOLLOW};
  const int mode = modes[pick(4)];
  const int flags = mode | (extras[pick(9)] & (mode == O_RDONLY ? ~O_TRUNC : ~0));
  const int file = open(path, flags, 0640);
  printf("%o ", flags);
  show("open", path, file);
  if (file < 0) return;
  use(file);
  int* place = &kept[pick(4)];
  close(stays ? *place : file);
  if (stays) *place = file;
}

static void list(const char* path) {
  struct dirent** names = NULL;
  const int count = scandir(path, &names, NULL, alphasort);
  show("list", path, count);
  for (int index = 0; index < count; index++) printf(" %s:%d", names[index]->d_name, names[index]->d_type);
  putchar('\n');
}

static void inspect(const char* path, int flags) {
  struct stat status;
  const int result = fstatat(AT_FDCWD, path, &status, flags);
  show("stat", path, result);
  if (result == 0) printf(" %o %ld\n", status.st_mode, S_ISDIR(status.st_mode) ? 0 : status.st_size);
  char resolved[4096];
  if (realpath(path, resolved) != NULL) printf(" is %s\n", resolved + strlen(top));
}

static void workInside(const char* path) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY);
  show("enter", path, folder);
  if (folder < 0 || fchdir(folder) != 0) return;
  char here[4096];
  printf(" in %s\n", getcwd(here, sizeof here) != NULL ? here + strlen(top) : "?");
  if (pick(2) == 0) openAndUse("d");
  show("unlinkat", "e", unlinkat(folder, "e", 0));
  list(".");
  close(folder);
  if (chdir(top) != 0) exit(1);
}

static int isFile(const char* path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// The sandbox does not restore a second name of a symbolic link as the same file.
static int isLink(const char* path) {
  char target[1];
  return readlink(path, target, sizeof target) > 0;
}

static void operate(void) {
  char path[64];
  char other[64];
  anyPath(path);
  anyPath(other);
  switch (pick(20)) {
    case 0:
    case 1:
    case 2: show("mkdir", path, mkdir(path, 0750)); break;
    case 3: show("rmdir", path, rmdir(path)); break;
    case 4: show("unlink", path, unlink(path)); break;
    case 5:
    case 6: showRename(path, other, rename(path, other)); break;
    case 7: showRename(path, other, renameat2(AT_FDCWD, path, AT_FDCWD, other, 1 + pick(2))); break;
    case 8: printf("%s ", path), show("link", other, isLink(path) ? 0 : link(path, other)); break;
    case 9: show("symlink", path, symlink(strstr(other, "..") != NULL ? "a" : other, path)); break;
    case 10: show("truncate", path, truncate(path, pick(5))); break;
    case 11: show("chmod", path, isFile(path) ? chmod(path, 0600 + pick(8)) : 0); break;
    case 12: inspect(path, pick(2) == 0 ? 0 : AT_SYMLINK_NOFOLLOW); break;
    case 13: list(pick(2) == 0 ? "." : path); break;
    case 14: workInside(path); break;
    case 15: use(kept[pick(4)]); break;
    default: openAndUse(path);
  }
}

int main(int argc, char** argv) {
  if (argc < 3 || getcwd(top, sizeof top) == NULL) return 2;
  state = strtoul(argv[1], NULL, 10);
  stays = argc > 3;
  mkdir("fixed", 0700);
  for (long count = strtol(argv[2], NULL, 10); count > 0; count--) operate();
  return 0;
}
