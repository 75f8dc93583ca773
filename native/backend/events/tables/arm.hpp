// Arm's core events. libpfm has these only in its arm64 build, and only for the N cores.
#pragma once

#include <array>

#include "backend/events/tables/row.hpp"

namespace ridgeline::events::tables {

inline constexpr auto neoverse = std::to_array<Row>({
    {"CPU_CYCLES", 0x11, "Core cycles"},
    {"INST_RETIRED", 0x08, "Instructions retired"},
    {"INST_SPEC", 0x1b, "Instructions issued"},
    {"LD_SPEC", 0x70, "Loads issued"},
    {"ST_SPEC", 0x71, "Stores issued"},
    {"ASE_SPEC", 0x74, "Advanced SIMD instructions issued"},
    {"VFP_SPEC", 0x75, "Scalar floating-point instructions issued"},
    {"BR_PRED", 0x12, "Predictable branches issued"},
    {"BR_MIS_PRED", 0x10, "Mispredicted branches issued"},
    {"BR_RETIRED", 0x21, "Branches retired"},
    {"BR_MIS_PRED_RETIRED", 0x22, "Mispredicted branches retired"},
    {"STALL_FRONTEND", 0x23, "Cycles in which the front end had no operation"},
    {"STALL_BACKEND", 0x24, "Cycles in which the back end took no operation"},
    {"MEM_ACCESS", 0x13, "Loads and stores"},
    {"MEM_ACCESS_RD", 0x66, "Loads"},
    {"MEM_ACCESS_WR", 0x67, "Stores"},
    {"L1I_CACHE", 0x14, "Accesses to the instruction cache"},
    {"L1I_CACHE_REFILL", 0x01, "Lines brought into the instruction cache"},
    {"L1D_CACHE", 0x04, "Accesses to L1"},
    {"L1D_CACHE_REFILL", 0x03, "Lines brought into L1"},
    {"L1D_CACHE_WB", 0x15, "Lines that L1 wrote back"},
    {"L2D_CACHE", 0x16, "Accesses to L2"},
    {"L2D_CACHE_REFILL", 0x17, "Lines brought into L2"},
    {"L2D_CACHE_WB", 0x18, "Lines that L2 wrote back"},
    {"L3D_CACHE", 0x2b, "Accesses to L3"},
    {"L3D_CACHE_REFILL", 0x2a, "Lines brought into L3"},
    {"LL_CACHE_RD", 0x36, "Reads from the last cache"},
    {"LL_CACHE_MISS_RD", 0x37, "Reads that missed the last cache"},
    {"BUS_ACCESS_RD", 0x60, "Reads on the bus"},
    {"BUS_ACCESS_WR", 0x61, "Writes on the bus"},
    {"REMOTE_ACCESS", 0x31, "Accesses to another chip"},
    {"L1D_TLB", 0x25, "Accesses to the first data TLB"},
    {"L1D_TLB_REFILL", 0x05, "Misses of the first data TLB"},
    {"L1I_TLB", 0x26, "Accesses to the first instruction TLB"},
    {"L1I_TLB_REFILL", 0x02, "Misses of the first instruction TLB"},
    {"L2D_TLB", 0x2f, "Accesses to the second TLB"},
    {"L2D_TLB_REFILL", 0x2d, "Misses of the second TLB"},
    {"DTLB_WALK", 0x34, "Page walks for data"},
    {"ITLB_WALK", 0x35, "Page walks for instructions"},
});

/// V1, N2 and V2.
inline constexpr auto neoverseWithSve = std::to_array<Row>({
    {"OP_RETIRED", 0x3a, "Operations retired"},
    {"OP_SPEC", 0x3b, "Operations issued"},
    {"STALL_SLOT_BACKEND", 0x3d, "Issue slots that the back end could not take"},
    {"STALL_SLOT_FRONTEND", 0x3e, "Issue slots that the front end left empty"},
    {"STALL_SLOT", 0x3f, "Issue slots without an operation"},
    {"SVE_INST_SPEC", 0x8006, "SVE instructions issued"},
    {"FP_SCALE_OPS_SPEC", 0x80c0, "SVE FLOPs issued, for each 128 bits of the vector length"},
    {"FP_FIXED_OPS_SPEC", 0x80c1, "Scalar and Advanced SIMD FLOPs issued"},
});

}  // namespace ridgeline::events::tables
