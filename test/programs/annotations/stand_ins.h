// What the libraries of NVTX and ITT do to find a tool and to call it, so that the tests need neither.
#pragma once

#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/// The function of the tool that a variable names, or null.
static void* entryOfTool(const char* variable, const char* name) {
  const char* path = getenv(variable);
  void* tool = path != NULL ? dlopen(path, RTLD_LAZY) : NULL;
  return tool != NULL ? dlsym(tool, name) : NULL;
}

typedef struct {
  uint16_t version, size;
  uint32_t category, colourType, colour, payloadType, reserved;
  uint64_t payload;
  int32_t messageType;
  const void* message;
} NvtxAttributes;

static struct {
  uint64_t (*start)(const char*);
  void (*end)(uint64_t);
  int (*push)(const char*);
  int (*pushWide)(const wchar_t*);
  int (*pop)(void);
  int (*pushInDomain)(void*, const NvtxAttributes*);
  int (*popInDomain)(void*);
  void* (*registerString)(void*, const char*);
  void* (*createDomain)(const char*);
} nvtx;

static int nvtxTable(int module, void*** table, unsigned* size) {
  static void* core[16] = {[5] = (void*)&nvtx.start,
                           [7] = (void*)&nvtx.end,
                           [9] = (void*)&nvtx.push,
                           [10] = (void*)&nvtx.pushWide,
                           [11] = (void*)&nvtx.pop};
  static void* domains[16] = {[4] = (void*)&nvtx.pushInDomain,
                              [5] = (void*)&nvtx.popInDomain,
                              [10] = (void*)&nvtx.registerString,
                              [12] = (void*)&nvtx.createDomain};
  *table = module == 1 ? core : domains;
  *size = 16;
  return module == 1 || module == 5;
}

static const void* nvtxExports(uint32_t id) {
  static const struct {
    size_t size;
    int (*table)(int, void***, unsigned*);
  } callbacks = {sizeof callbacks, nvtxTable};
  return id == 1 ? &callbacks : NULL;
}

/// Returns whether there is a tool.
static int attachNvtx(void) {
  int (*initialise)(const void* (*)(uint32_t)) = entryOfTool("NVTX_INJECTION64_PATH", "InitializeInjectionNvtx2");
  return initialise != NULL && initialise(nvtxExports);
}

typedef struct {
  uint64_t parts[3];
} IttId;

static struct {
  int* (*createDomain)(const char*);
  void* (*createString)(const char*);
  void (*begin)(const int*, IttId, IttId, void*);
  void (*end)(const int*);
  void (*acquired)(void*);
} itt;

/// Returns whether there is a collector.
static int attachItt(void) {
  static const struct IttEntry {
    const char* name;
    void* pointer;
    void *initialiser, *withoutCollector;
    int group;
  } entries[] = {{.name = "__itt_domain_create", .pointer = (void*)&itt.createDomain},
                 {.name = "__itt_string_handle_create", .pointer = (void*)&itt.createString},
                 {.name = "__itt_task_begin", .pointer = (void*)&itt.begin},
                 {.name = "__itt_task_end", .pointer = (void*)&itt.end},
                 {.name = "__itt_sync_acquired", .pointer = (void*)&itt.acquired},
                 {.name = NULL}};
  static struct {
    char magic[8];
    long version[3], state[3];
    pthread_mutex_t mutex;
    void *library, *errorHandler, *paths;
    const struct IttEntry* entries;
    void *next, *threads, *domains, *strings;
  } global = {.entries = entries};
  void (*initialise)(void*, int) = entryOfTool("INTEL_LIBITTNOTIFY64", "__itt_api_init");
  if (initialise != NULL) initialise(&global, -1);
  return initialise != NULL;
}
