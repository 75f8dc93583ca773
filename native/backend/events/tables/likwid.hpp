// The events that LIKWID calls by names of its own.
#pragma once

#include <array>
#include <string_view>

namespace ridgeline::events::tables {

struct Synonym {
  std::string_view likwid;
  std::string_view ours;
  /// With blanks between them. Without any, it holds on all models that know our name.
  std::string_view models{};
};

inline constexpr auto coreSynonyms = std::to_array<Synonym>({
    {"INSTR_RETIRED_ANY", "instructions"},
    {"CPU_CLK_UNHALTED_CORE", "cycles"},
    {"CPU_CLK_UNHALTED_REF", "ref-cycles"},
    {"CPU_CLOCK_UNHALTED_TOTAL_CYCLES", "cycles"},
    {"TOPDOWN_SLOTS", "TOPDOWN.SLOTS_P"},
    {"ARITH_DIVIDER_COUNT", "ARITH.DIVIDER_ACTIVE:e"},
    {"CYCLE_ACTIVITY_CYCLES_NO_EXECUTE", "CYCLE_ACTIVITY.STALLS_TOTAL"},
    {"CYCLE_ACTIVITY_STALLS_TOTAL", "CYCLE_ACTIVITY.CYCLES_NO_EXECUTE"},
    {"CYCLE_ACTIVITY_STALLS_L1D_PENDING", "CYCLE_ACTIVITY.STALLS_L1D_MISS"},
    {"CYCLE_ACTIVITY_STALLS_L2_PENDING", "CYCLE_ACTIVITY.STALLS_L2_MISS"},
    {"CYCLE_ACTIVITY_STALLS_LDM_PENDING", "CYCLE_ACTIVITY.STALLS_MEM_ANY"},
    {"DTLB_LOAD_MISSES_CAUSES_A_WALK", "DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK"},
    {"DTLB_STORE_MISSES_CAUSES_A_WALK", "DTLB_STORE_MISSES.MISS_CAUSES_A_WALK"},
    {"ITLB_MISSES_CAUSES_A_WALK", "ITLB_MISSES.MISS_CAUSES_A_WALK"},
    {"ICACHE_ACCESSES", "ICACHE.HIT:MISSES"},
    {"ICACHE_64B_IFTAG_ALL", "ICACHE_64B.IFTAG_HIT:IFTAG_MISS"},
    {"INT_MISC_RECOVERY_COUNT", "INT_MISC.RECOVERY_CYCLES:c=1:e"},
    {"MEM_INST_RETIRED_ALL", "MEM_INST_RETIRED.ANY"},
    {"MEM_LOAD_UOPS_RETIRED_L3_ALL", "MEM_LOAD_UOPS_RETIRED.L3_HIT:L3_MISS"},
    {"MEM_UOPS_RETIRED_LOADS", "MEM_UOPS_RETIRED.ALL_LOADS"},
    {"MEM_UOPS_RETIRED_LOADS_ALL", "MEM_UOPS_RETIRED.ALL_LOADS"},
    {"MEM_UOPS_RETIRED_STORES", "MEM_UOPS_RETIRED.ALL_STORES"},
    {"MEM_UOPS_RETIRED_STORES_ALL", "MEM_UOPS_RETIRED.ALL_STORES"},
    {"UOPS_EXECUTED_USED_CYCLES", "UOPS_EXECUTED.THREAD:c=1"},
    {"UOPS_ISSUED_USED_CYCLES", "UOPS_ISSUED.ANY:c=1"},
    {"UOPS_RETIRED_USED_CYCLES", "UOPS_RETIRED.RETIRE_SLOTS:c=1"},
    // Intel does not document these two on these models. The codes are those of Nehalem and of Broadwell.
    {"L1D_M_EVICT", "r0451", "haswell haswell-x broadwell broadwell-x skylake skylake-x cascadelake-x"},
    {"L2_TRANS_L1D_WB", "r10f0", "skylake skylake-x cascadelake-x icelake icelake-x"},

    // LIKWID reads APERF, which needs privilege.
    {"ACTUAL_CPU_CLOCK", "cycles"},
    {"CPU_CLOCKS_UNHALTED", "ls_not_halted_cyc"},
    {"RETIRED_INSTRUCTIONS", "ex_ret_instr"},
    {"RETIRED_UOPS", "ex_ret_ops"},
    {"RETIRED_BRANCH_INSTR", "ex_ret_brn"},
    {"RETIRED_MISP_BRANCH_INSTR", "ex_ret_brn_misp"},
    {"RETIRED_SSE_AVX_FLOPS_ALL", "fp_ret_sse_avx_ops.all"},
    {"DIV_BUSY_CYCLES", "ex_div_busy"},
    {"LS_DISPATCH_LOADS", "ls_dispatch.ld_dispatch"},
    {"LS_DISPATCH_STORES", "ls_dispatch.store_dispatch"},
    {"LS_DISPATCH_LOAD_OP_STORES", "ls_dispatch.ld_st_dispatch"},
    {"DATA_CACHE_ACCESSES", "ls_dc_accesses"},
    {"ICACHE_FETCHES", "ic_fw32"},
    {"ICACHE_L2_REFILLS", "INSTRUCTION_CACHE_REFILLS_FROM_L2"},
    {"ICACHE_SYSTEM_REFILLS", "INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM"},
    {"REQUESTS_TO_L2_GRP1_ALL_NO_PF", "l2_request_g1.all_no_prefetch"},
    {"CORE_TO_L2_CACHE_REQUESTS_HITS", "l2_cache_req_stat.ic_dc_hit_in_l2"},
    {"L2_CACHE_MISS_AFTER_L1_MISS", "l2_cache_req_stat.ic_dc_miss_in_l2"},
    // These codes outlast AMD's names for them, which change with each generation.
    {"L2_PF_HIT_IN_L2", "rff70", "zen2 zen3 zen4 zen5"},
    {"L2_PF_HIT_IN_L3", "rff71", "zen2 zen3 zen4 zen5"},
    {"L2_PF_MISS_IN_L3", "rff72", "zen2 zen3 zen4 zen5"},
    {"L1_DTLB_MISS_ANY_L2_HIT", "r0f45", "zen2 zen3 zen4 zen5"},
    {"L1_DTLB_MISS_ANY_L2_MISS", "rf045", "zen2 zen3 zen4 zen5"},
    {"L1_ITLB_MISS_L2_ITLB_MISS_ANY", "L1_ITLB_MISS_L2_ITLB_MISS.IF4K:IF2M:IF1G:COALESCED4K"},
});

inline constexpr auto wholeSocketSynonyms = std::to_array<Synonym>({
    {"PWR_PKG_ENERGY", "energy-package"},
    {"PWR_PP0_ENERGY", "energy-cores"},
    {"PWR_PP1_ENERGY", "energy-gpu"},
    {"PWR_DRAM_ENERGY", "energy-dram"},
    {"PWR_PLATFORM_ENERGY", "energy-platform"},
    {"RAPL_PKG_ENERGY", "energy-package"},
    {"RAPL_CORE_ENERGY", "energy-cores"},
    {"UNCORE_CLOCK", "uncore-cycles"},
    {"UNCORE_CLOCKTICKS", "uncore-cycles"},
});

/// The counter's name holds the channel's number.
inline constexpr auto channelSynonyms = std::to_array<Synonym>({
    {"CAS_COUNT_RD", "memory-read-bytes"},
    {"CAS_COUNT_WR", "memory-write-bytes"},
    {"DRAM_READS", "memory-read-bytes"},
    {"DRAM_WRITES", "memory-write-bytes"},
    {"CAS_CMD_RD", "memory-read-bytes"},
    {"CAS_CMD_WR", "memory-write-bytes"},
});

}  // namespace ridgeline::events::tables
