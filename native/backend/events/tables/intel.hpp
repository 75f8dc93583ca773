// Intel's core events. The event code is in bits 0-7, the unit mask in bits 8-15 and the threshold in bits 24-31.
#pragma once

#include <array>

#include "backend/events/tables/row.hpp"

namespace ridgeline::events::tables {

/// Every core has these. The first two have the codes by which the kernel picks a fixed counter.
inline constexpr auto intel = std::to_array<Row>({
    {"INST_RETIRED.ANY", 0x00c0, "Instructions retired"},
    {"CPU_CLK_UNHALTED.THREAD", 0x003c, "Core cycles"},
    {"CPU_CLK_UNHALTED.REF_TSC", 0x0300, "Cycles of the nominal clock"},
    {"INST_RETIRED.ANY_P", 0x00c0, "Instructions retired"},
    {"CPU_CLK_UNHALTED.THREAD_P", 0x003c, "Core cycles"},
    {"BR_INST_RETIRED.ALL_BRANCHES", 0x00c4, "Branches retired"},
    {"BR_MISP_RETIRED.ALL_BRANCHES", 0x00c5, "Mispredicted branches retired"},
    {"LONGEST_LAT_CACHE.REFERENCE", 0x4f2e, "Requests to the last cache"},
    {"LONGEST_LAT_CACHE.MISS", 0x412e, "Requests that missed the last cache"},
});

/// In these four tables, libpfm and Intel disagree.
inline constexpr auto haswellMends = std::to_array<Row>({
    {"L2_RQSTS.CODE_RD_HIT", 0xc424, "Instruction fetches that hit L2"},
    {"L2_RQSTS.DEMAND_DATA_RD_HIT", 0xc124, "Demand reads that hit L2"},
    {"L2_RQSTS.RFO_HIT", 0xc224, "Requests for ownership that hit L2"},
    {"L2_RQSTS.L2_PF_HIT", 0xd024, "L2's prefetches that hit it"},
    {"L2_RQSTS.L2_PF_MISS", 0x3024, "L2's prefetches that missed it"},
    {"UOPS_RETIRED.TOTAL_CYCLES", 0x108001c2, "Cycles, as counted at retirement"},
});

inline constexpr auto skylakeMends = std::to_array<Row>({
    {"UOPS_RETIRED.STALL_CYCLES", 0x18002c2, "Cycles in which nothing retired"},
    {"UOPS_RETIRED.TOTAL_CYCLES", 0x108002c2, "Cycles, as counted at retirement"},
});

inline constexpr auto iceLakeMends = std::to_array<Row>({
    {"TOPDOWN.BACKEND_BOUND_SLOTS", 0x02a4, "Issue slots that the back end could not take"},
    {"TOPDOWN.BR_MISPREDICT_SLOTS", 0x08a4, "Issue slots lost to mispredicted branches"},
    {"MEM_LOAD_MISC_RETIRED.UC", 0x04d4, "Uncacheable or locked loads retired"},
});

inline constexpr auto rapidsMends = std::to_array<Row>({
    {"ARITH.INT_DIVIDER_ACTIVE", 0x10008b0, "Cycles in which the integer divider was busy"},
    {"EXE.AMX_BUSY", 0x02b7, "Cycles in which the matrix unit was busy"},
    {"INT_MISC.UNKNOWN_BRANCH_CYCLES", 0x40ad, "Cycles lost to branches that the predictor did not know", 7},
    {"MEM_TRANS_RETIRED.STORE_SAMPLE", 0x02cd, "Stores retired, for sampling"},
    {"UOPS_RETIRED.MS", 0x04c2, "Operations retired that came from microcode", 8},
});

/// Golden Cove and its successors: Sapphire Rapids to Granite Rapids, and the P-cores from Alder Lake on.
inline constexpr auto goldenCove = std::to_array<Row>({
    {"FP_ARITH_INST_RETIRED.SCALAR_DOUBLE", 0x01c7, "Scalar double-precision instructions; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.SCALAR_SINGLE", 0x02c7, "Scalar single-precision instructions; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE", 0x04c7, "Instructions on 2 doubles; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE", 0x08c7, "Instructions on 4 singles; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE", 0x10c7, "Instructions on 4 doubles; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE", 0x20c7, "Instructions on 8 singles; FMA counts twice"},
    {"ARITH.DIV_ACTIVE", 0x10009b0, "Cycles in which a divider was busy"},
    {"ARITH.FPDIV_ACTIVE", 0x10001b0, "Cycles in which the floating-point divider was busy"},
    {"ARITH.IDIV_ACTIVE", 0x10008b0, "Cycles in which the integer divider was busy"},
    {"MEM_INST_RETIRED.ALL_LOADS", 0x81d0, "Load instructions retired"},
    {"MEM_INST_RETIRED.ALL_STORES", 0x82d0, "Store instructions retired"},
    {"MEM_LOAD_RETIRED.L1_HIT", 0x01d1, "Loads that hit L1"},
    {"MEM_LOAD_RETIRED.L2_HIT", 0x02d1, "Loads that hit L2"},
    {"MEM_LOAD_RETIRED.L3_HIT", 0x04d1, "Loads that hit L3"},
    {"MEM_LOAD_RETIRED.L1_MISS", 0x08d1, "Loads that missed L1"},
    {"MEM_LOAD_RETIRED.L2_MISS", 0x10d1, "Loads that missed L2"},
    {"MEM_LOAD_RETIRED.L3_MISS", 0x20d1, "Loads that missed L3"},
    {"MEM_LOAD_L3_MISS_RETIRED.LOCAL_DRAM", 0x01d3, "Loads that local memory served"},
    {"L1D.REPLACEMENT", 0x0151, "Lines brought into L1"},
    {"L2_RQSTS.REFERENCES", 0xff24, "Requests to L2"},
    {"L2_RQSTS.MISS", 0x3f24, "Requests that missed L2"},
    {"L2_LINES_IN.ALL", 0x1f25, "Lines brought into L2"},
    {"L2_TRANS.L2_WB", 0x4023, "Lines that L2 wrote back"},
    {"DTLB_LOAD_MISSES.WALK_COMPLETED", 0x0e12, "Page walks for loads"},
    {"DTLB_STORE_MISSES.WALK_COMPLETED", 0x0e13, "Page walks for stores"},
    {"ITLB_MISSES.WALK_COMPLETED", 0x0e11, "Page walks for instructions"},
    {"TOPDOWN.SLOTS_P", 0x01a4, "Issue slots"},
    {"TOPDOWN.BACKEND_BOUND_SLOTS", 0x02a4, "Issue slots that the back end could not take"},
    {"TOPDOWN.BAD_SPEC_SLOTS", 0x04a4, "Issue slots lost to wrong speculation"},
    {"TOPDOWN.BR_MISPREDICT_SLOTS", 0x08a4, "Issue slots lost to mispredicted branches"},
    {"TOPDOWN.MEMORY_BOUND_SLOTS", 0x10a4, "Issue slots lost to waiting for memory"},
    {"IDQ_UOPS_NOT_DELIVERED.CORE", 0x019c, "Issue slots that the front end left empty"},
    {"INT_MISC.UOP_DROPPING", 0x10ad, "Issue slots whose operations were dropped"},
    {"UOPS_ISSUED.ANY", 0x01ae, "Operations issued"},
    {"UOPS_RETIRED.SLOTS", 0x02c2, "Retirement slots used"},
});

inline constexpr auto goldenCoveServer = std::to_array<Row>({
    {"FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE", 0x40c7, "Instructions on 8 doubles; FMA counts twice"},
    {"FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE", 0x80c7, "Instructions on 16 singles; FMA counts twice"},
    {"MEM_LOAD_L3_MISS_RETIRED.REMOTE_DRAM", 0x02d3, "Loads that another socket's memory served"},
});

/// Gracemont and Crestmont.
inline constexpr auto efficientCore = std::to_array<Row>({
    {"MEM_UOPS_RETIRED.ALL_LOADS", 0x81d0, "Load operations retired"},
    {"MEM_UOPS_RETIRED.ALL_STORES", 0x82d0, "Store operations retired"},
    {"DTLB_LOAD_MISSES.WALK_COMPLETED", 0x0e08, "Page walks for loads"},
    {"DTLB_STORE_MISSES.WALK_COMPLETED", 0x0e49, "Page walks for stores"},
    {"ITLB_MISSES.WALK_COMPLETED", 0x0e85, "Page walks for instructions"},
    {"TOPDOWN_FE_BOUND.ALL", 0x0071, "Issue slots that the front end left empty"},
    {"TOPDOWN_BAD_SPECULATION.ALL", 0x0073, "Issue slots lost to wrong speculation"},
    {"TOPDOWN_BE_BOUND.ALL", 0x0074, "Issue slots that the back end could not take"},
    {"UOPS_ISSUED.ANY", 0x000e, "Operations issued"},
    {"UOPS_RETIRED.ALL", 0x00c2, "Operations retired"},
});

inline constexpr auto crestmont = std::to_array<Row>({
    {"ARITH.DIV_ACTIVE", 0x10003cd, "Cycles in which a divider was busy"},
    {"ARITH.FPDIV_ACTIVE", 0x10002cd, "Cycles in which the floating-point divider was busy"},
    {"FP_FLOPS_RETIRED.FP64", 0x01c8, "Double-precision FLOPs"},
    {"FP_FLOPS_RETIRED.FP32", 0x02c8, "Single-precision FLOPs"},
});

}  // namespace ridgeline::events::tables
