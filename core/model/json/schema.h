#pragma once

#include "core/model/json/codeschema.h"
#include "core/model/json/outcomeschema.h"
#include "core/model/json/stabilityschema.h"
#include "core/model/run.h"

// The JSON fields of each value type. These names are the run format: add to them, but never rename one.
namespace clgauge {

void textFields(auto& io, const char* key, const char* codeKey, json::Is<SavedText> auto& text)
{
    io(key, text.english);
    io(codeKey, text.code);
}

void fields(auto& io, json::Is<DeviceDescription> auto& device)
{
    io("name", device.name);
    io("vendor", device.vendor);
    io("platform", device.platform);
    io("type", device.type);
    io("openclVersion", device.openclVersion);
    io("vendorId", device.vendorId);
    io("computeUnits", device.computeUnits);
    io("clockMhz", device.clockMhz);
    io("memoryBytes", device.memoryBytes);
    io("uuid", device.uuid);
    io("pciAddress", device.pciAddress);
    io("ordinal", device.ordinal);
    io("boardName", device.boardName);
    io("pciDeviceId", device.pciDeviceId);
    io("shared", device.isShared);
    io("cardTag", device.cardTag);
    io("hostCpu", device.hostCpu);
    io.rest(device.unknown);
}

void fields(auto& io, json::Is<Capability> auto& capability)
{
    io("section", capability.section);
    io("label", capability.label);
    io("query", capability.query);
    io("value", capability.value);
    io.rest(capability.unknown);
}

void fields(auto& io, json::Is<Capabilities> auto& capabilities)
{
    io("rows", capabilities.rows);
    io("extensions", capabilities.extensions);
    io("peaks", capabilities.peaks);
    io("lacks", capabilities.lacks);
    io.rest(capabilities.unknown);
}

void fields(auto& io, json::Is<Driver> auto& driver)
{
    io("version", driver.version);
    io("buildId", driver.buildId);
    io("library", driver.library);
    io("package", driver.package);
    io("name", driver.name);
    io("added", driver.added);
    io("environment", driver.environment);
    io.rest(driver.unknown);
}

void fields(auto& io, json::Is<CardSettings> auto& settings)
{
    io("clockOffsetMhz", settings.clockOffsetMhz);
    io("memoryOffsetMhz", settings.memoryOffsetMhz);
    io("voltageOffsetMv", settings.voltageOffsetMv);
    io("clockLimitMhz", settings.clockLimitMhz);
    io("memoryLimitMhz", settings.memoryLimitMhz);
    io("performanceLevel", settings.performanceLevel);
    io("powerProfile", settings.powerProfile);
    io.rest(settings.unknown);
}

void fields(auto& io, json::Is<Board> auto& board)
{
    io("kernelDriver", board.kernelDriver);
    io("pcieGeneration", board.pcieGeneration);
    io("pcieWidth", board.pcieWidth);
    io("cardPcieGeneration", board.cardPcieGeneration);
    io("cardPcieWidth", board.cardPcieWidth);
    io("powerLimitWatts", board.powerLimitWatts);
    io("defaultPowerLimitWatts", board.defaultPowerLimitWatts);
    io("memoryClockMhz", board.memoryClockMhz);
    io("memoryBusBits", board.memoryBusBits);
    io("computeCapability", board.computeCapability);
    io("settings", board.settings);
    io("clockMhz", board.clockMhz);
    io("units", board.units);
    io("amdArchitecture", board.amdArchitecture);
    io("memoryType", board.memoryType);
    io("barBytes", board.barBytes);
    io("chip", board.chip);
    io("model", board.model);
    io("maker", board.maker);
    io("vbios", board.vbios);
    io("firmware", board.firmware);
    io("gpuTimeout", board.gpuTimeout);
    io("limitCelsius", board.limitCelsius);
    io.rest(board.unknown);
}

void fields(auto& io, json::Is<System> auto& system)
{
    io("kernel", system.kernel);
    io("distribution", system.distribution);
    io("cpu", system.cpu);
    io("memoryBytes", system.memoryBytes);
    io("governor", system.governor);
    io("powerSource", system.powerSource);
    io("powerProfile", system.powerProfile);
    io("board", system.board);
    io("environment", system.environment);
    io.rest(system.unknown);
}

void fields(auto& io, json::Is<SensorSample> auto& sample)
{
    io("seconds", sample.seconds);
    io("clockMhz", sample.clockMhz);
    io("memoryClockMhz", sample.memoryClockMhz);
    io("celsius", sample.celsius);
    io("watts", sample.watts);
    io("throttles", sample.throttles);
    io("otherLoad", sample.otherLoad);
    io("memoryRate", sample.memoryRate);
    io("computeRate", sample.computeRate);
    io("joules", sample.joules);
    io("pcieGeneration", sample.link.generation);
    io("pcieWidth", sample.link.width);
    io.rest(sample.unknown);
}

void fields(auto& io, json::Is<Attempt> auto& attempt)
{
    io("program", attempt.program);
    io("source", attempt.source);
    io("options", attempt.options);
    io("kernel", attempt.kernel);
    io("globalSize", attempt.globalSize);
    io("localSize", attempt.localSize);
    io("arguments", attempt.arguments);
    io.rest(attempt.unknown);
}

void fields(auto& io, json::Is<HostControl> auto& control)
{
    io("arithmetic", control.arithmetic);
    io("memory", control.memory);
    io.rest(control.unknown);
}

void fields(auto& io, json::Is<Conditions> auto& conditions)
{
    io("clockMhz", conditions.clockMhz);
    io("memoryClockMhz", conditions.memoryClockMhz);
    io("celsius", conditions.celsius);
    io("throttles", conditions.throttles);
    io("otherLoad", conditions.otherLoad);
    io("otherBytes", conditions.otherBytes);
    io("lackedMemory", conditions.lackedMemory);
    io("waitShare", conditions.waitShare);
    io("hostLoad", conditions.hostLoad);
    io("stolenShare", conditions.stolenShare);
    io("control", conditions.control);
    io("watts", conditions.watts);
    io.rest(conditions.unknown);
}

void fields(auto& io, json::Is<Reading> auto& reading)
{
    io("pass", reading.pass);
    io.required("status", reading.status);
    io("samples", reading.samples);
    textFields(io, "note", "noteCode", reading.note);
    io("log", reading.log);
    io("attempt", reading.attempt);
    io("functions", reading.functions);
    io("seconds", reading.seconds);
    io("conditions", reading.conditions);
    io("setAside", reading.setAside);
    io.rest(reading.unknown);
}

void fields(auto& io, json::Is<ShapeTrial> auto& trial)
{
    textFields(io, "shape", "shapeCode", trial.shape);
    io("status", trial.status);
    io("value", trial.value);
    io.rest(trial.unknown);
}

void fields(auto& io, json::Is<Tuning> auto& tuning)
{
    textFields(io, "shape", "shapeCode", tuning.shape);
    io("size", tuning.size);
    io("iterations", tuning.iterations);
    io("launches", tuning.launches);
    io("trials", tuning.trials);
    io("shapeRevision", tuning.shapeRevision);
    io.rest(tuning.unknown);
}

void fields(auto& io, json::Is<ProgramRecord> auto& record)
{
    io("outputs", record.outputs);
    textFields(io, "remark", "remarkCode", record.remark);
    io.rest(record.unknown);
}

void fields(auto& io, json::Is<KernelRecord> auto& record)
{
    io("launches", record.launches);
    io("compileSeconds", record.compileSeconds);
    io.rest(record.unknown);
}

void fields(auto& io, json::Is<TestResult> auto& result)
{
    io.required("id", result.id);
    io("title", result.title);
    io.required("unit", result.unit);
    io("revision", result.revision);
    io("library", result.library);
    io("tuning", result.tuning);
    io("readings", result.readings);
    io("code", result.code);
    io("program", result.program);
    io("kernel", result.kernel);
    io.rest(result.unknown);
}

void fields(auto& io, json::Is<Tool> auto& tool)
{
    io.required("name", tool.name);
    io("version", tool.version);
    io("restated", tool.restated);
    io.rest(tool.unknown);
}

// Release 2.0.0 keeps fields that it does not know. It leaves these out of what it shares only because of their names.
void fields(auto& io, json::Is<Identity> auto& identity)
{
    io("userNames", identity.users);
    io("hostNames", identity.hosts);
    io("userNameHomes", identity.homes);
}

void headerFields(auto& io, auto& run)
{
    io.required("id", run.id);
    io("created", run.created);
    io("label", run.label);
    io.required("tool", run.tool);
    io.required("device", run.device);
    io("driver", run.driver);
    io("api", run.driver.api);
    io("deviceKey", run.chosenCard);
    io("passes", run.passes);
    io("state", run.state);
    io("runningTest", run.runningTest);
    textFields(io, "note", "noteCode", run.note);
    io("cutShort", run.isCutShort);
    io("retestOf", run.retestOf);
    io("turnsOf", run.turnsOf);
}

void fields(auto& io, json::Is<Run> auto& run)
{
    headerFields(io, run);
    io("seed", run.seed);
    io("measuredBy", run.measuredBy);
    io("capabilities", run.capabilities);
    io("system", run.system);
    io.required("results", run.results);
    io("sensors", run.sensors);
    io("stability", run.stability);
    io("originalText", run.originalText);
    io.rest(run.unknown);
}

} // namespace clgauge
