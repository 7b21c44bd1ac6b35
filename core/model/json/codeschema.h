#pragma once

#include "core/model/coderecord.h"
#include "core/model/json/outcomeschema.h"

// The part of the run format (schema.h) that tells of generated code.
namespace clgauge {

void fields(auto& io, json::Is<KernelCode> auto& kernel)
{
    io("name", kernel.name);
    io("inputHash", kernel.inputHash);
    io("registers", kernel.registers);
    io("scalarRegisters", kernel.scalarRegisters);
    io("spillBytes", kernel.spillBytes);
    io("spillInstructions", kernel.spillInstructions);
    io("privateBytes", kernel.privateBytes);
    io("localBytes", kernel.localBytes);
    io("codeBytes", kernel.codeBytes);
    io("hash", kernel.hash);
    io("machineCode", kernel.isMachineCode);
    io.rest(kernel.unknown);
}

void fields(auto& io, json::Is<CodeFile> auto& file)
{
    io("name", file.name);
    io("kind", file.kind);
    io("id", file.id);
    io.rest(file.unknown);
}

void fields(auto& io, json::Is<CodeRecord> auto& record)
{
    io("kernels", record.kernels);
    io("steady", record.isSteady);
    io("files", record.files);
    io("note", record.note.english);
    io("noteCode", record.note.code);
    io.rest(record.unknown);
}

} // namespace clgauge
