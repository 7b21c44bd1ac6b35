#pragma once

#include "core/model/json/json.h"
#include "core/model/stability.h"

namespace clgauge {

// The part of the run format (schema.h) that tells of a stability test.

void fields(auto& io, json::Is<StabilityFault> auto& fault)
{
    io("kind", fault.kind);
    io("count", fault.count);
    io("bit", fault.bit);
    io("example", fault.example.english);
    io("exampleCode", fault.example.code);
    io("seconds", fault.seconds);
    io("celsius", fault.celsius);
    io("phase", fault.phase);
    io.rest(fault.unknown);
}

void fields(auto& io, json::Is<CardCounters> auto& counters)
{
    io("correctedErrors", counters.correctedErrors);
    io("uncorrectedErrors", counters.uncorrectedErrors);
    io("linkReplays", counters.linkReplays);
    io("xidEvents", counters.xidEvents);
    io.rest(counters.unknown);
}

void fields(auto& io, json::Is<MemoryCoverage> auto& memory)
{
    io("freeBytes", memory.freeBytes);
    io("coveredBytes", memory.coveredBytes);
    io("hostBytes", memory.hostBytes);
    io("whatTheCardHolds", memory.isWhatTheCardHolds);
    io.rest(memory.unknown);
}

void fields(auto& io, json::Is<FirstCycle> auto& first)
{
    io("memoryRate", first.memoryRate);
    io("computeRate", first.computeRate);
    io("clockMhz", first.clockMhz);
    io("memoryClockMhz", first.memoryClockMhz);
    io.rest(first.unknown);
}

void fields(auto& io, json::Is<StabilityRecord> auto& record)
{
    io("plannedSeconds", record.plannedSeconds);
    io("memoryLimitBytes", record.memoryLimitBytes);
    io("phase", record.phase);
    io("seconds", record.seconds);
    io("checkedBytes", record.checkedBytes);
    io("checkedOperations", record.checkedOperations);
    io("memory", record.memory);
    io("first", record.first);
    io("faults", record.faults);
    io("counters", record.counters);
    io("stoppedAtCelsius", record.stoppedAtCelsius);
    io.rest(record.unknown);
}

} // namespace clgauge
