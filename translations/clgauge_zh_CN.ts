<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>OS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>系统内核</translation>
    </message>
    <message>
        <source>kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核驱动</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存</translation>
    </message>
    <message>
        <source>CPU governor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU 调频策略</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PCIe 链路</translation>
    </message>
    <message>
        <source>power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>power source</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电源</translation>
    </message>
    <message>
        <source>power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电源配置</translation>
    </message>
    <message>
        <source>card&apos;s power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡电源配置</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>，</translation>
    </message>
    <message>
        <source>clock offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>频率偏移</translation>
    </message>
    <message>
        <source>%L1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 MHz</translation>
    </message>
    <message>
        <source>memory offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存频率偏移</translation>
    </message>
    <message>
        <source>voltage offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电压偏移</translation>
    </message>
    <message>
        <source>%L1 mV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 mV</translation>
    </message>
    <message>
        <source>clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>频率上限</translation>
    </message>
    <message>
        <source>memory clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存频率上限</translation>
    </message>
    <message>
        <source>not set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未设置</translation>
    </message>
    <message>
        <source>empty</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空</translation>
    </message>
    <message>
        <source>mains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>交流电源</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电池供电</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>过热</translation>
    </message>
    <message>
        <source>other cause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他原因</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The PCIe link is x%1, but the card can do x%2: try another slot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PCIe 链路为 x%1，但显卡支持 x%2：请换一个插槽试试。</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>固件</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>GPU timeout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GPU 超时</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关</translation>
    </message>
    <message>
        <source>on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开</translation>
    </message>
    <message>
        <source>compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编译器</translation>
    </message>
    <message>
        <source>The power limit is %L1 W, below the default of %L2 W: raise it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>功耗上限为 %L1 W，低于默认的 %L2 W：请调高。</translation>
    </message>
    <message>
        <source>The computer ran on its battery: plug it in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电脑在使用电池：请接上电源。</translation>
    </message>
    <message>
        <source>The device was throttled: check its cooling and its power supply.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备被降频：请检查散热和供电。</translation>
    </message>
    <message>
        <source>Another program used the device: close it, and run again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一个程序使用了该设备：请关闭它并重新运行。</translation>
    </message>
</context>
<context>
    <name>Capability</name>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>厂商 ID</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可用</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>频率</translation>
    </message>
    <message>
        <source>Address width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>地址位宽</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>小端序</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子设备</translation>
    </message>
    <message>
        <source>Versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>版本</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>配置档</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>Conformance tests passed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已通过的一致性测试</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台厂商</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台版本</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Linker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>链接器</translation>
    </message>
    <message>
        <source>Languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言</translation>
    </message>
    <message>
        <source>Language features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言特性</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>中间语言</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内置内核</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>通用地址空间</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核参数</translation>
    </message>
    <message>
        <source>Buffer for printf</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>printf 缓冲区</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大单次分配</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>与主机共享</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纠错</translation>
    </message>
    <message>
        <source>Base address alignment</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基址对齐</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存类型</translation>
    </message>
    <message>
        <source>Constant buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>常量缓冲区</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>常量参数</translation>
    </message>
    <message>
        <source>Largest global variable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大全局变量</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>共享虚拟内存</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Fences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存栅栏</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓存类型</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓存大小</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Work sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工作规模</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>维数</translation>
    </message>
    <message>
        <source>Work-items by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各维度工作项数</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>Preferred multiple</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选倍数</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>非均匀工作组</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工作组函数</translation>
    </message>
    <message>
        <source>Sub-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个工作组的子组数</translation>
    </message>
    <message>
        <source>Independent progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立推进</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组大小</translation>
    </message>
    <message>
        <source>Vector widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向量宽度</translation>
    </message>
    <message>
        <source>Preferred char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 char</translation>
    </message>
    <message>
        <source>Preferred short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 short</translation>
    </message>
    <message>
        <source>Preferred int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 int</translation>
    </message>
    <message>
        <source>Preferred long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 long</translation>
    </message>
    <message>
        <source>Preferred half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 half</translation>
    </message>
    <message>
        <source>Preferred float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 float</translation>
    </message>
    <message>
        <source>Preferred double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选 double</translation>
    </message>
    <message>
        <source>Native char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 char</translation>
    </message>
    <message>
        <source>Native short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 short</translation>
    </message>
    <message>
        <source>Native int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 int</translation>
    </message>
    <message>
        <source>Native long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 long</translation>
    </message>
    <message>
        <source>Native half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 half</translation>
    </message>
    <message>
        <source>Native float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 float</translation>
    </message>
    <message>
        <source>Native double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生 double</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>半精度</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Integer dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>整数点积</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像</translation>
    </message>
    <message>
        <source>2D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>2D 宽度</translation>
    </message>
    <message>
        <source>2D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>2D 高度</translation>
    </message>
    <message>
        <source>3D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D 宽度</translation>
    </message>
    <message>
        <source>3D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D 高度</translation>
    </message>
    <message>
        <source>3D depth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3D 深度</translation>
    </message>
    <message>
        <source>Pixels in a buffer image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓冲区图像的像素数</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数组中的图像数</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>采样器</translation>
    </message>
    <message>
        <source>Images read by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核可读图像数</translation>
    </message>
    <message>
        <source>Images written by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核可写图像数</translation>
    </message>
    <message>
        <source>Images read and written</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可读写图像数</translation>
    </message>
    <message>
        <source>Queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>队列</translation>
    </message>
    <message>
        <source>Execution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>执行</translation>
    </message>
    <message>
        <source>Host queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机队列</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计时器分辨率</translation>
    </message>
    <message>
        <source>Enqueueing from kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从内核入队</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备队列</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大设备队列</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>管道参数</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大管道数据包</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计算能力主版本</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计算能力次版本</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个工作组的寄存器数</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>线程束大小</translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制与内核重叠执行</translation>
    </message>
    <message>
        <source>Kernel watchdog</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核看门狗</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>集成内存</translation>
    </message>
    <message>
        <source>AMD</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>AMD</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>板卡</translation>
    </message>
    <message>
        <source>Graphics IP, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图形 IP 主版本</translation>
    </message>
    <message>
        <source>Graphics IP, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图形 IP 次版本</translation>
    </message>
    <message>
        <source>SIMD units in a compute unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个计算单元的 SIMD 数</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SIMD 宽度</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>波前宽度</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存通道</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存 bank 数</translation>
    </message>
    <message>
        <source>Intel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Intel</translation>
    </message>
    <message>
        <source>Device ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备 ID</translation>
    </message>
    <message>
        <source>IP version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>IP 版本</translation>
    </message>
    <message>
        <source>Slices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Slice 数</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个 slice 的 sub-slice 数</translation>
    </message>
    <message>
        <source>Execution units in a sub-slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个 sub-slice 的执行单元数</translation>
    </message>
    <message>
        <source>Threads in an execution unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个执行单元的线程数</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>特殊指令</translation>
    </message>
    <message>
        <source>Work-groups by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各维度的工作组数</translation>
    </message>
    <message>
        <source>Sub-group size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组大小</translation>
    </message>
    <message>
        <source>Operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Smallest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最小子组</translation>
    </message>
    <message>
        <source>Largest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大子组</translation>
    </message>
    <message>
        <source>Timer resolution in ns</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计时器分辨率（ns）</translation>
    </message>
    <message>
        <source>Queue family</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>队列族</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分配次数</translation>
    </message>
    <message>
        <source>Largest buffer of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>着色器的最大缓冲区</translation>
    </message>
    <message>
        <source>Buffers of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>着色器的缓冲区数</translation>
    </message>
    <message>
        <source>Push constants</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>推送常量</translation>
    </message>
    <message>
        <source>Heap</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>堆</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存类型</translation>
    </message>
    <message>
        <source>Features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>特性</translation>
    </message>
    <message>
        <source>Matrix shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵形状</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Memory bandwidth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存带宽</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>半精度</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Integers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>整数</translation>
    </message>
    <message>
        <source>Host transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机传输</translation>
    </message>
    <message>
        <source>Latency</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>延迟</translation>
    </message>
    <message>
        <source>BLAS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BLAS</translation>
    </message>
    <message>
        <source>Application code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>应用代码</translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元</translation>
    </message>
    <message>
        <source>CLBlast library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast 库</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot;. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有测试“%1”。可用“clgauge tests”列出全部测试。</translation>
    </message>
    <message>
        <source>%1 FLOP/B</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 FLOP/B</translation>
    </message>
    <message>
        <source>Memory read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存读取</translation>
    </message>
    <message>
        <source>How fast a kernel reads a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核读取超出缓存容量的缓冲区的速度。</translation>
    </message>
    <message>
        <source>Memory write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存写入</translation>
    </message>
    <message>
        <source>How fast a kernel fills a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核填充超出缓存容量的缓冲区的速度。</translation>
    </message>
    <message>
        <source>Memory copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存复制</translation>
    </message>
    <message>
        <source>How fast a kernel copies a large buffer, counting the bytes read and written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核复制大缓冲区的速度，读写的字节均计入。</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>How fast a kernel reads the small memory that a work-group shares.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核读取工作组共享的小容量内存的速度。</translation>
    </message>
    <message>
        <source>Image read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像读取</translation>
    </message>
    <message>
        <source>How fast a kernel reads a large image through the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核通过纹理单元读取大图像的速度。</translation>
    </message>
    <message>
        <source>fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>16 位浮点数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>fp16 with fp32 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16（fp32 累加）</translation>
    </message>
    <message>
        <source>Products of 16-bit numbers added up in 32 bits, as in mixed-precision neural networks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>16 位数的乘积以 32 位累加，与混合精度神经网络相同。</translation>
    </message>
    <message>
        <source>fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>32 位浮点数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>64 位浮点数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 8-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>8 位整数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>int16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>16 位整数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>int24</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int24</translation>
    </message>
    <message>
        <source>The peak rate of mad24, a multiply-add that some GPUs do faster than a full one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mad24 的峰值速率；这种乘加在某些 GPU 上比完整乘加更快。</translation>
    </message>
    <message>
        <source>int32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>32 位整数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>int64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>64 位整数乘加运算的峰值速率。</translation>
    </message>
    <message>
        <source>int8 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8 点积</translation>
    </message>
    <message>
        <source>The peak rate of dot products of four bytes, which quantised neural networks use.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>四字节点积的峰值速率，量化神经网络会用到它。</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到设备</translation>
    </message>
    <message>
        <source>One blocking write from ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从普通主机内存阻塞写入一次。</translation>
    </message>
    <message>
        <source>Host to device, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到设备（排队）</translation>
    </message>
    <message>
        <source>Eight non-blocking writes from ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从普通主机内存非阻塞写入八次，并一起等待完成。</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到设备（锁页）</translation>
    </message>
    <message>
        <source>A write from page-locked host memory, usually the fastest way to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从锁页主机内存写入，通常是向显卡传输的最快方式。</translation>
    </message>
    <message>
        <source>Host to device, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到设备（映射）</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying into it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>映射缓冲区、复制进去、解除映射，合并计时。</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备到主机</translation>
    </message>
    <message>
        <source>One blocking read into ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>阻塞读取一次到普通主机内存。</translation>
    </message>
    <message>
        <source>Device to host, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备到主机（排队）</translation>
    </message>
    <message>
        <source>Eight non-blocking reads into ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>非阻塞读取八次到普通主机内存，并一起等待完成。</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备到主机（锁页）</translation>
    </message>
    <message>
        <source>A read into page-locked host memory, usually the fastest way from a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读取到锁页主机内存，通常是从显卡传出的最快方式。</translation>
    </message>
    <message>
        <source>Device to host, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备到主机（映射）</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying out of it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>映射缓冲区、复制出来、解除映射，合并计时。</translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双向同时传输</translation>
    </message>
    <message>
        <source>A pinned write and a pinned read on two queues, counting the bytes of both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在两个队列上同时进行锁页写入和读取，两者的字节均计入。</translation>
    </message>
    <message>
        <source>Kernel dispatch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核调度</translation>
    </message>
    <message>
        <source>The time from queueing a kernel to its start, as the driver reports it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动报告的从内核入队到开始执行的时间。</translation>
    </message>
    <message>
        <source>Kernel round trip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核往返</translation>
    </message>
    <message>
        <source>The time to launch the smallest kernel and learn that it has finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>启动最小的内核并得知其完成所需的时间。</translation>
    </message>
    <message>
        <source>Map a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>映射缓冲区</translation>
    </message>
    <message>
        <source>The time until the host can read a small buffer through a mapping.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机通过映射读到小缓冲区之前所需的时间。</translation>
    </message>
    <message>
        <source>Unmap a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>解除缓冲区映射</translation>
    </message>
    <message>
        <source>The time to hand a small mapped buffer back to the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将已映射的小缓冲区交还给设备所需的时间。</translation>
    </message>
    <message>
        <source>Kernel compilation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核编译</translation>
    </message>
    <message>
        <source>The time from a small kernel&apos;s source, which no cache has seen, to its first result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从未被缓存过的小内核源码到得出首个结果所需的时间。</translation>
    </message>
    <message>
        <source>SCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SCOPY</translation>
    </message>
    <message>
        <source>Copies one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将一个长向量复制到另一个向量。</translation>
    </message>
    <message>
        <source>DCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DCOPY</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>Adds a multiple of one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将一个长向量的倍数加到另一个向量上。</translation>
    </message>
    <message>
        <source>DAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DAXPY</translation>
    </message>
    <message>
        <source>SDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SDOT</translation>
    </message>
    <message>
        <source>The dot product of two long vectors.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两个长向量的点积。</translation>
    </message>
    <message>
        <source>DDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DDOT</translation>
    </message>
    <message>
        <source>SGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV N</translation>
    </message>
    <message>
        <source>Multiplies a large matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>大矩阵与向量相乘。</translation>
    </message>
    <message>
        <source>SGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV T</translation>
    </message>
    <message>
        <source>Multiplies a large transposed matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>大矩阵转置后与向量相乘。</translation>
    </message>
    <message>
        <source>DGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV N</translation>
    </message>
    <message>
        <source>DGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV T</translation>
    </message>
    <message>
        <source>SGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两个大矩阵相乘。</translation>
    </message>
    <message>
        <source>SGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the second transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两个大矩阵相乘，第二个转置。</translation>
    </message>
    <message>
        <source>SGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the first transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两个大矩阵相乘，第一个转置。</translation>
    </message>
    <message>
        <source>SGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, both transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两个大矩阵相乘，两者均转置。</translation>
    </message>
    <message>
        <source>DGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NN</translation>
    </message>
    <message>
        <source>DGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NT</translation>
    </message>
    <message>
        <source>DGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TN</translation>
    </message>
    <message>
        <source>DGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TT</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Counts the values of random bytes, with atomic additions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用原子加法统计随机字节的取值。</translation>
    </message>
    <message>
        <source>Prefix scan</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>Running sums of integers, with local memory and barriers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用局部内存和屏障计算整数的累计和。</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像模糊</translation>
    </message>
    <message>
        <source>A 5 × 5 Gaussian blur of 8-bit colour pixels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对 8 位彩色像素做 5 × 5 高斯模糊。</translation>
    </message>
    <message>
        <source>Mandelbrot</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mandelbrot</translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set, where neighbouring pixels loop for different times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>绘制 Mandelbrot 集，相邻像素的循环次数各不相同。</translation>
    </message>
    <message>
        <source>N-body</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>N 体</translation>
    </message>
    <message>
        <source>Gravity between all pairs of stars in clusters of 512.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个星团 512 颗恒星，计算两两之间的引力。</translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>随机数</translation>
    </message>
    <message>
        <source>Estimates π from random numbers, made by the Philox generator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用 Philox 生成器产生的随机数估算 π。</translation>
    </message>
    <message>
        <source>Math functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数学函数</translation>
    </message>
    <message>
        <source>The built-in sin, cos, exp, log, pow, atan2, tanh and sqrt, in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单精度的内置函数 sin、cos、exp、log、pow、atan2、tanh 和 sqrt。</translation>
    </message>
    <message>
        <source>FFT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FFT</translation>
    </message>
    <message>
        <source>Fast Fourier transforms of 512 complex points each, in local memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在本地内存中进行快速傅里叶变换，每次 512 个复数点。</translation>
    </message>
    <message>
        <source>Radix sort</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基数排序</translation>
    </message>
    <message>
        <source>Sorts many lists of 1,024 integers, four bits at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对许多含 1024 个整数的列表排序，每次处理四位。</translation>
    </message>
    <message>
        <source>PBKDF2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PBKDF2</translation>
    </message>
    <message>
        <source>Derives keys from passwords with SHA-256, as password crackers do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>像密码破解程序那样，用 SHA-256 从密码派生密钥。</translation>
    </message>
    <message>
        <source>Sparse matrix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稀疏矩阵</translation>
    </message>
    <message>
        <source>Multiplies a sparse matrix with uneven rows by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将各行长短不一的稀疏矩阵与向量相乘。</translation>
    </message>
    <message>
        <source>Particle forces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粒子间作用力</translation>
    </message>
    <message>
        <source>Forces between atoms, with so many live values that a poor compiler spills.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原子间的作用力；活跃值很多，较差的编译器会发生寄存器溢出。</translation>
    </message>
    <message>
        <source>4-bit matrix product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4 位矩阵乘法</translation>
    </message>
    <message>
        <source>Multiplies a matrix of 4-bit weights by a vector, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>像语言模型那样，将 4 位权重矩阵与向量相乘。</translation>
    </message>
    <message>
        <source>Image resampling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像重采样</translation>
    </message>
    <message>
        <source>Shrinks an image through the bilinear filter of the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用纹理单元的双线性滤波缩小图像。</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>竞争的原子操作</translation>
    </message>
    <message>
        <source>Many work-items update the same few words in a loop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>许多工作项在循环中更新同样的几个字。</translation>
    </message>
    <message>
        <source>Sub-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组函数</translation>
    </message>
    <message>
        <source>Reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>相邻工作项之间的归约、扫描和混洗。</translation>
    </message>
    <message>
        <source>Matrix fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp16</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元的半精度峰值速率，以单精度累加。</translation>
    </message>
    <message>
        <source>Matrix bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 bf16</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on bfloat16, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元的 bfloat16 峰值速率，以单精度累加。</translation>
    </message>
    <message>
        <source>Matrix tf32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 tf32</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on floats with a shortened fraction.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元处理缩短尾数的浮点数的峰值速率。</translation>
    </message>
    <message>
        <source>Matrix fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp64</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate in double precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元的双精度峰值速率。</translation>
    </message>
    <message>
        <source>Matrix int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 int8</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit integers, summed in 32 bits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元的 8 位整数峰值速率，以 32 位累加。</translation>
    </message>
    <message>
        <source>Matrix HGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 HGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of halves on the matrix units, into single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在矩阵单元上将两个大型半精度矩阵相乘，结果为单精度。</translation>
    </message>
    <message>
        <source>Matrix DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 DGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of doubles on the matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在矩阵单元上将两个大型双精度矩阵相乘。</translation>
    </message>
    <message>
        <source>CLBlast SGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast SGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices with the CLBlast library that is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用已安装的 CLBlast 库计算两个大矩阵的乘积。</translation>
    </message>
    <message>
        <source>CLBlast DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast DGEMM</translation>
    </message>
    <message>
        <source>Bandwidth by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>带宽与工作集</translation>
    </message>
    <message>
        <source>Reads the same data again and again. Each step down is a cache that it has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>反复读取同一批数据。每下降一级，就表示超出了一级缓存。</translation>
    </message>
    <message>
        <source>Latency by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>延迟与工作集</translation>
    </message>
    <message>
        <source>One work-item follows a chain of pointers. Each step up is a cache that the chain has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单个工作项沿指针链访问。每上升一级，就表示指针链超出了一级缓存。</translation>
    </message>
    <message>
        <source>Transfer rate by size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传输速率与大小</translation>
    </message>
    <message>
        <source>One write from page-locked host memory. A small one is mostly overhead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从锁页主机内存写入一次。数据量小时，耗时主要是固定开销。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>The fp32 rate with ever more arithmetic for each byte moved. Memory is the limit until the curve flattens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每字节运算量逐步增加时的 fp32 速率。曲线变平之前，瓶颈在于内存。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正确性</translation>
    </message>
    <message>
        <source>Math fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数学函数 fp32</translation>
    </message>
    <message>
        <source>Math fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数学函数 fp64</translation>
    </message>
    <message>
        <source>Math fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数学函数 fp16</translation>
    </message>
    <message>
        <source>Integer functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>整数函数</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>Half loads and stores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>半精度加载与存储</translation>
    </message>
    <message>
        <source>Reading and writing 16-bit numbers, with each rounding mode.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以每种舍入模式读写 16 位数。</translation>
    </message>
    <message>
        <source>Atomic functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原子函数</translation>
    </message>
    <message>
        <source>Sub-group results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组结果</translation>
    </message>
    <message>
        <source>Votes, reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>相邻工作项之间的投票、归约、扫描和交换。</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像格式</translation>
    </message>
    <message>
        <source>Reading and writing every image format, and every sampler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读写每种图像格式，并检查每种采样器。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Code that optimizers get wrong: barriers, structs, aliasing, switches and generated programs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>优化器容易出错的代码：屏障、结构体、别名、switch 和生成的程序。</translation>
    </message>
    <message>
        <source>Built-in functions and operators on floats, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单精度内置函数和运算符，对照其误差上限检查。</translation>
    </message>
    <message>
        <source>Built-in functions and operators on doubles, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双精度内置函数和运算符，对照其误差上限检查。</translation>
    </message>
    <message>
        <source>Built-in functions and operators on halves, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>半精度内置函数和运算符，对照其误差上限检查。</translation>
    </message>
    <message>
        <source>Built-in functions and operators on integers of every size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各种位宽整数的内置函数和运算符。</translation>
    </message>
    <message>
        <source>Conversions between the types of numbers, with their rounding.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各数值类型之间的转换及其舍入。</translation>
    </message>
    <message>
        <source>Atomic functions, alone and under contention.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原子函数，单独执行及在争用下执行。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存</translation>
    </message>
    <message>
        <source>To the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传至设备</translation>
    </message>
    <message>
        <source>From the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从设备传回</translation>
    </message>
    <message>
        <source>Launch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>启动</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>The tests to run before and after a driver update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在驱动更新前后运行的测试。</translation>
    </message>
    <message>
        <source>Health check</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>Whether arithmetic, memory and the link reach their peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>算力、内存和链路是否达到峰值。</translation>
    </message>
    <message>
        <source>AI</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>AI</translation>
    </message>
    <message>
        <source>Low precision, matrix units, matrix products and memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>低精度、矩阵单元、矩阵乘法和内存。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传输</translation>
    </message>
    <message>
        <source>Every way between the host and the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机与设备之间的各种传输方式。</translation>
    </message>
    <message>
        <source>All</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Misaligned read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>非对齐读取</translation>
    </message>
    <message>
        <source>Misaligned write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>非对齐写入</translation>
    </message>
    <message>
        <source>Map for reading</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>映射以读取</translation>
    </message>
    <message>
        <source>Unmap after writing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>写入后解除映射</translation>
    </message>
    <message>
        <source>Host to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到主机</translation>
    </message>
    <message>
        <source>int4, emulated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int4（模拟）</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全局原子操作</translation>
    </message>
    <message>
        <source>Local atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部原子操作</translation>
    </message>
    <message>
        <source>bf16 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16 点积</translation>
    </message>
    <message>
        <source>Matrix fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp32</translation>
    </message>
    <message>
        <source>Matrix fp16 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp16（fp16 累加）</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp8 E4M3</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp8 E5M2</translation>
    </message>
    <message>
        <source>Matrix fp6 E2M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp6 E2M3</translation>
    </message>
    <message>
        <source>Matrix fp6 E3M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp6 E3M2</translation>
    </message>
    <message>
        <source>Matrix fp4</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp4</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp8 E4M3（fp16 累加）</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵 fp8 E5M2（fp16 累加）</translation>
    </message>
    <message>
        <source>A program of your own: its time, its figures, and each of its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你自己的程序：它的耗时、指标和每个内核。</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Checked memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>经校验的显存</translation>
    </message>
    <message>
        <source>How fast the warm card writes and checks nearly all of its memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡升温后写入并校验几乎全部显存的速度。</translation>
    </message>
    <message>
        <source>Checked arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>经校验的运算</translation>
    </message>
    <message>
        <source>How fast the warm card multiplies matrices of random fractions, with every product checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡升温后计算随机小数矩阵乘法的速度，每个乘积都经过校验。</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>How much memory ran at the card&apos;s own speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以显卡自身速度运行的显存有多少。</translation>
    </message>
    <message>
        <source>Brain floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bfloat16 浮点</translation>
    </message>
    <message>
        <source>bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16</translation>
    </message>
    <message>
        <source>Products of bfloat16 numbers added up in 32 bits, without matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bfloat16 数的乘积以 32 位累加，不使用矩阵单元。</translation>
    </message>
    <message>
        <source>Host to device, from a file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机到设备（文件）</translation>
    </message>
    <message>
        <source>A write from a fresh, private mapping of a cached file, as when a model is loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从已缓存文件的全新私有映射写入，如同加载模型时。</translation>
    </message>
    <message>
        <source>Prompt processing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示词处理</translation>
    </message>
    <message>
        <source>Multiplies tiles of 4-bit weights and 8-bit tokens in local memory, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>像语言模型那样，在局部内存中将 4 位权重与 8 位词元分块相乘。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>注意力</translation>
    </message>
    <message>
        <source>A language model&apos;s attention, tile by tile with a running softmax.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言模型的注意力计算，逐块进行并在线更新 softmax。</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>大数运算</translation>
    </message>
    <message>
        <source>Modular products of 192-bit numbers in one long kernel, as in the search for primes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在一个很长的内核中计算 192 位数的模乘，如同搜索素数。</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed as halves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元处理半精度数的峰值速率，以半精度累加。</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit floating-point numbers, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元处理 8 位浮点数的峰值速率，以单精度累加。</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结论</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>峰值的 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>，</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 项变化未显示</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无结论：%1</translation>
    </message>
    <message>
        <source>Right is better, for times too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越靠右越好，时间也是如此。</translation>
    </message>
    <message>
        <source>Whiskers: %1 confidence interval. Grey band: too small to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>误差线：%1 置信区间。灰色带：变化太小，不予计入。</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a dot is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每次运行都与 %1 比较，圆点表示没有变化。</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier driver(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>未显示 %n 个较早的驱动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot is a run, and its whisker one standard deviation of its passes each way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个点是一次运行，误差线为其各轮结果的正负一个标准差。</translation>
    </message>
    <message>
        <source>A hollow dot is by another method.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空心点来自其他测量方法。</translation>
    </message>
    <message>
        <source>A cross is a run without a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>叉号表示没有数值的运行。</translation>
    </message>
    <message>
        <source>A picture can be %1 to %2 pixels wide, not %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片宽度可为 %1 到 %2 像素，不能是 %3。</translation>
    </message>
    <message>
        <source>A chart can show up to %1 runs, not %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一张图表最多显示 %1 次运行，不能是 %2 次。</translation>
    </message>
    <message>
        <source>The picture would be %1 pixels tall. Choose fewer rows, or SVG or PDF.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片高度将达 %1 像素。请减少行数，或改用 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Cannot save a picture as &quot;%1&quot;: the name must end in .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法将图片保存为“%1”：文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Made with %1, a GPU benchmark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>由 GPU 基准测试工具 %1 生成。</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>蓝色条表示占理论峰值的比例。</translation>
    </message>
    <message>
        <source>A grey bar only compares a test with its neighbours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>灰色条仅将测试与同组测试比较。</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传感器</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 after %2 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 秒时为 %1</translation>
    </message>
    <message>
        <source>throttled or shared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>降频或被占用</translation>
    </message>
    <message>
        <source>min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最低</translation>
    </message>
    <message>
        <source>mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>max</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最高</translation>
    </message>
    <message>
        <source>%1, %2; logarithmic axes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，%2；对数坐标轴</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) with no speeds to compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试没有可比较的速度</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the chosen rows has figures to chart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所选的行都没有可绘制的数值。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>± and whiskers: %1 confidence interval.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>± 和误差线：%1 置信区间。</translation>
    </message>
    <message>
        <source>Each row has a scale of its own. A ratio is against the other card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每行有各自的刻度。倍数是相对于另一张卡的。</translation>
    </message>
    <message>
        <source>There is no chart of &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有“%1”的图表。</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Commands, each with a --help of its own:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令（各自都有 --help）：</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>多余的参数“%1”。请参阅 --help。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 需要 %2 到 %3 之间的数字，而不是“%4”。</translation>
    </message>
    <message>
        <source>Say what got faster, slower or broken between runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>指出各次运行之间哪些变快、变慢或失效。</translation>
    </message>
    <message>
        <source>List the devices, and the drivers that offer none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列出设备，以及未提供设备的驱动。</translation>
    </message>
    <message>
        <source>Say what is wrong with the drivers, and what to do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>说明驱动有什么问题以及如何处理。</translation>
    </message>
    <message>
        <source>Add runs, or the output of other benchmarks, to the saved runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将运行或其他基准测试的输出加入已保存的运行。</translation>
    </message>
    <message>
        <source>Print as one of: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输出格式，可选：%1。</translation>
    </message>
    <message>
        <source>Measure, and save the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量并保存运行。</translation>
    </message>
    <message>
        <source>Print runs, or the output of other benchmarks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示运行或其他基准测试的输出。</translation>
    </message>
    <message>
        <source>List the tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列出测试。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>Name a FILE. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请指定 FILE。参见 --help。</translation>
    </message>
    <message>
        <source>Write a failed or slower test up for the driver&apos;s developers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为驱动开发者撰写失败或变慢测试的报告。</translation>
    </message>
    <message>
        <source>There is no API &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有 API“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Measure a baseline&apos;s tests again, and compare. Suits git bisect run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新测量基线的测试并比较。适用于 git bisect run。</translation>
    </message>
    <message>
        <source>Benchmark OpenCL and Vulkan devices, and see what a driver change did to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对 OpenCL 和 Vulkan 设备做基准测试，查看更换驱动带来的变化。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FILE</translation>
    </message>
    <message>
        <source>A run with a failed or slower test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>含有失败或变慢测试的运行。</translation>
    </message>
    <message>
        <source>TEST</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>TEST</translation>
    </message>
    <message>
        <source>A test&apos;s id or its leading parts. By default, every such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试的 id 或其开头部分。默认为所有此类测试。</translation>
    </message>
    <message>
        <source>[TEST]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[TEST]</translation>
    </message>
    <message>
        <source>An earlier run. Tests that are slower or broken since then are written up too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>较早的一次运行。此后变慢或失效的测试也会写入报告。</translation>
    </message>
    <message>
        <source>Where to make a folder for each cause. By default, the current folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在何处为每个原因创建文件夹。默认为当前文件夹。</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FOLDER</translation>
    </message>
    <message>
        <source>There is no failed or slower test to write up in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 中没有失败或变慢的测试可供报告。</translation>
    </message>
    <message>
        <source>No test failed in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 中没有失败的测试。</translation>
    </message>
    <message>
        <source>No test &quot;%1&quot; failed in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 中没有失败的测试“%1”。</translation>
    </message>
    <message>
        <source>BASELINE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基线</translation>
    </message>
    <message>
        <source>A run of at least five passes. The exit status is 1 if a test is slower or broken, else 125 if the device is not there or a test&apos;s verdict is unclear or missing, else 0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>至少五轮的运行。若有测试变慢或损坏，退出状态为 1；否则，若设备不存在，或某项测试的结论不明确或缺失，则为 125；否则为 0。</translation>
    </message>
    <message>
        <source>%1 has fewer than five passes, which verdicts need. Make a Standard run for a baseline.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 不足五轮，无法得出结论。请进行一次标准运行作为基线。</translation>
    </message>
    <message>
        <source>The baseline has measured none of these tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基线未测量这些测试中的任何一项。</translation>
    </message>
    <message>
        <source>With fewer than five passes, only a broken test can be found, and no slower one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不足五轮时只能发现失效的测试，无法发现变慢的测试。</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;. Their first run is the baseline, and each other is compared with it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件，与“show”相同。第一个运行为基线，其余均与它比较。</translation>
    </message>
    <message>
        <source>BEFORE AFTER [MORE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BEFORE AFTER [MORE...]</translation>
    </message>
    <message>
        <source>Exit with status 1 if a test is slower or broken, and with 125 if the runs are of different APIs or have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>若有测试变慢或损坏，以状态 1 退出；若各次运行的 API 不同或没有共同的测试，以 125 退出。</translation>
    </message>
    <message>
        <source>%1 holds one run, and a comparison needs two.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 只含一次运行，而比较需要两次。</translation>
    </message>
    <message>
        <source>%1 offers no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 未提供设备。</translation>
    </message>
    <message>
        <source>There is no GPU or accelerator, so the CPU is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有 GPU 或加速器，因此测量 CPU。</translation>
    </message>
    <message>
        <source>Measuring through %1. --api chooses another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正通过 %1 测量。可用 --api 另选。</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. &quot;clgauge devices&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有与“%1”匹配的设备。可用“clgauge devices”列出全部设备。</translation>
    </message>
    <message>
        <source>That run&apos;s device, %1, is not here. To measure another, name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行的设备 %1 不存在。若要测量其他设备，请用 --device 指定。</translation>
    </message>
    <message>
        <source>That run&apos;s driver was not an installed one. To measure such a driver, name it with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行使用的不是已安装的驱动。若要测量此类驱动，请用 --driver 指定。</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>状态</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>备注</translation>
    </message>
    <message>
        <source>--%1 must follow the --driver that it is for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 必须跟在对应的 --driver 之后。</translation>
    </message>
    <message>
        <source>This clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此 clgauge 构建时未包含 Vulkan。</translation>
    </message>
    <message>
        <source>Whose drivers to use. By default both are listed, and &quot;run&quot; takes the first with a GPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用哪个 API 的驱动。默认两者都列出，“run”选用第一个有 GPU 的。</translation>
    </message>
    <message>
        <source>Use a driver that is not installed: an .icd file, a Vulkan manifest, a library or an install prefix. May be repeated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用未安装的驱动：.icd 文件、Vulkan 清单、库或安装前缀。可重复指定。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PATH</translation>
    </message>
    <message>
        <source>Set a variable for the preceding --driver alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仅为前一个 --driver 设置变量。</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NAME=VALUE</translation>
    </message>
    <message>
        <source>Name the preceding --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为前一个 --driver 命名。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>How long a driver may show no progress: by default 60 in a test, and 20 on loading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>允许驱动无进展的时长：默认测试中为 60，加载时为 20。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SECONDS</translation>
    </message>
    <message>
        <source>There is no %1 driver at %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 处没有 %1 驱动。</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;, with runs of one card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件同“show”，须为同一张显卡的运行。</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FILE...</translation>
    </message>
    <message>
        <source>A history is of one card, but these runs are of %1 and of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>历史只针对一张显卡，但这些运行来自 %1 和 %2。</translation>
    </message>
    <message>
        <source>Show which of a card&apos;s drivers changed each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示显卡的哪个驱动改变了各项测试。</translation>
    </message>
    <message>
        <source>A file as for &quot;show&quot;, or a folder of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>与“show”相同的文件，或包含此类文件的文件夹。</translation>
    </message>
    <message>
        <source>The driver&apos;s version. ViennaCL&apos;s output names none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动版本。ViennaCL 的输出中没有此信息。</translation>
    </message>
    <message>
        <source>The device&apos;s name, in place of the one in the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备名称，用于替换文本中的名称。</translation>
    </message>
    <message>
        <source>A label for the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些运行的标签。</translation>
    </message>
    <message>
        <source>When they were measured: 2024-07-29, or 2024-07-29T14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量时间：2024-07-29 或 2024-07-29T14:30。</translation>
    </message>
    <message>
        <source>DATE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DATE</translation>
    </message>
    <message>
        <source>The file of generated code %1 is damaged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>生成代码的文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>%1 names no driver. To name it, import the file again with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 未注明驱动。如需指定，请加上 --driver 重新导入。</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;, but the saved run keeps &quot;%3&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 中为“%2”，但已保存的运行保留“%3”。</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Which runs of a file to take. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取文件中的哪些运行。默认全部。</translation>
    </message>
    <message>
        <source>Measuring goes on, and a change that this could explain will be unclear.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量将继续，可能由此造成的变化将判为不明确。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>For the driver&apos;s developers: clgauge bug-report %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向驱动开发者报告：clgauge bug-report %1</translation>
    </message>
    <message>
        <source>To see what changed: clgauge compare %1 %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查看变化：clgauge compare %1 %2</translation>
    </message>
    <message>
        <source>Verdicts need five passes. Make a Standard run before you change this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得出结论需要五轮。更换此驱动前，请先做一次标准运行。</translation>
    </message>
    <message>
        <source>Write a copy of the saved run. With several devices, -1, -2 go before its extension.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另存一份运行的副本。有多个设备时，会在扩展名前加上 -1、-2。</translation>
    </message>
    <message>
        <source>Measuring %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在测量 %1。</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>%1 Measuring goes on, and the results will be printed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 测量将继续，结果仍会输出。</translation>
    </message>
    <message>
        <source>pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Also save a picture, as .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>同时保存图片，格式为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>Make the picture a card: the answer alone, in letters that can be read on a phone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将图片制成卡片：只含答案，文字在手机上也能看清。</translation>
    </message>
    <message>
        <source>&quot;changed&quot;, &quot;best&quot; (each best width, and all that changed or failed), &quot;all&quot;, or ids such as &quot;fp32,blas.sgemm&quot;. By default terminal text has all, and a post or picture what changed. CSV and JSON always have all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“changed”、“best”（各最佳宽度，以及所有变化或失败的项）、“all”，或“fp32,blas.sgemm”这样的 ID。默认终端文本包含全部，帖子和图片只含有变化的项。CSV 和 JSON 始终包含全部。</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ROWS</translation>
    </message>
    <message>
        <source>A title for the text and the picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本和图片的标题。</translation>
    </message>
    <message>
        <source>Of the text and the picture, English by default: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本和图片的语言，默认为英语：%1。</translation>
    </message>
    <message>
        <source>LANGUAGE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>LANGUAGE</translation>
    </message>
    <message>
        <source>Draw the picture on a dark background.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以深色背景绘制图片。</translation>
    </message>
    <message>
        <source>The picture&apos;s width; %1 by default.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片宽度，默认为 %1。</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PIXELS</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有语言“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>--card needs --chart, which names the picture&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--card 需要配合 --chart 指定图片文件。</translation>
    </message>
    <message>
        <source>--rows names &quot;%1&quot;, but the runs hold no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--rows 指定了“%1”，但运行中没有该测试。</translation>
    </message>
    <message>
        <source>--tests names no test. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--tests 未指定任何测试。可用“clgauge tests”列出全部测试。</translation>
    </message>
    <message>
        <source>That run has no test that this clgauge measures. Name some with --tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行中没有此 clgauge 能测量的测试。请用 --tests 指定。</translation>
    </message>
    <message numerus="yes">
        <source>This clgauge does not measure %n of that run&apos;s tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>此 clgauge 不测量该运行中的 %n 项测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>--preset takes quick, standard or thorough, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--preset 需要 quick、standard 或 thorough，而不是“%1”。</translation>
    </message>
    <message>
        <source>--passes takes a whole number, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--passes 需要整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--resume goes on as the run began, so it takes no --%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--resume 沿用运行开始时的设置，因此不接受 --%1。</translation>
    </message>
    <message>
        <source>A device&apos;s index, or part of its, its platform&apos;s or its driver&apos;s name. May be repeated. By default, every GPU and accelerator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备序号，或设备、平台、驱动名称的一部分。可重复指定。默认为所有 GPU 和加速器。</translation>
    </message>
    <message>
        <source>INDEX|TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>INDEX|TEXT</translation>
    </message>
    <message>
        <source>Ids, or their leading parts, such as fp32,blas.sgemm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID 或其前缀，例如 fp32,blas.sgemm。</translation>
    </message>
    <message>
        <source>quick (1 pass), standard (7, the default) or thorough (15).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>quick（1 轮）、standard（7 轮，默认）或 thorough（15 轮）。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Another number of passes. Verdicts need 5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自定义轮数。得出结论需要 5 轮。</translation>
    </message>
    <message>
        <source>A label for the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此次运行的标签。</translation>
    </message>
    <message>
        <source>Do not sample clock, temperature and power.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不采集频率、温度和功耗。</translation>
    </message>
    <message>
        <source>Measure this run&apos;s device, tests, passes and revisions again. Other options override.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按此运行的设备、测试、轮数和修订版再次测量。其他选项优先。</translation>
    </message>
    <message>
        <source>Go on with a run that died, without the test that it died in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>继续意外中断的运行，并跳过中断时的测试。</translation>
    </message>
    <message>
        <source>RUN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>RUN</translation>
    </message>
    <message>
        <source>With --resume, try that test again rather than count it as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>与 --resume 同用：重试该测试，而不计为崩溃。</translation>
    </message>
    <message>
        <source>%1 holds several runs. Pick one, as in %1:1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 包含多次运行。请选择一个，例如 %1:1。</translation>
    </message>
    <message>
        <source>Vulkan has none of these tests. &quot;clgauge tests --api vulkan&quot; lists its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vulkan 没有这些测试。“clgauge tests --api vulkan”会列出它的测试。</translation>
    </message>
    <message>
        <source>A clgauge run, or any output that can be imported. FILE:N is its Nth run, and - is standard input.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 的运行，或任何可导入的输出。FILE:N 表示其中第 N 次运行，- 表示标准输入。</translation>
    </message>
    <message>
        <source>Whose tests to list. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列出哪个 API 的测试。默认全部。</translation>
    </message>
    <message>
        <source>Id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单位</translation>
    </message>
    <message>
        <source>Description</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>说明</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Put this copy of clgauge in the desktop&apos;s menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将此 clgauge 副本加入应用程序菜单。</translation>
    </message>
    <message>
        <source>Take it out of that menu again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再将它从该菜单中移除。</translation>
    </message>
    <message>
        <source>Runs, or other tools&apos; results, to open in the window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要在窗口中打开的运行或其他工具的结果。</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[FILE...]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“%1”既不是命令也不是文件。请参阅“clgauge --help”。</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可显示窗口的显示器。命令无需显示器：请参阅“clgauge --help”。</translation>
    </message>
    <message>
        <source>Paste a folder&apos;s report.md at %1, and attach its .zip.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请将文件夹中的 report.md 粘贴到 %1，并附上其中的 .zip。</translation>
    </message>
    <message>
        <source>Of a program of your own, include its output and its worst kernel&apos;s code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对你自己的程序，附上其输出和最差内核的代码。</translation>
    </message>
    <message>
        <source>Left out, since they may be private work: %1. --program-code includes them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可能涉及私有内容，已略去：%1。使用 --program-code 可附上。</translation>
    </message>
    <message>
        <source>The end of what %1 printed:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 输出的末尾：</translation>
    </message>
    <message>
        <source>Then: clgauge run --tests program.NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>然后：clgauge run --tests program.名称</translation>
    </message>
    <message>
        <source>Letters, digits and hyphens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字母、数字和连字符。</translation>
    </message>
    <message>
        <source>[NAME]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[名称]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令</translation>
    </message>
    <message>
        <source>It will be started in the current folder, without a shell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它将在当前文件夹中启动，不经过 shell。</translation>
    </message>
    <message>
        <source>[-- COMMAND...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[-- 命令...]</translation>
    </message>
    <message>
        <source>A regular expression for a figure in its output, with the number in brackets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>匹配输出中某个指标的正则表达式，数字放在括号内。</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Of that figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该指标越低越好。</translation>
    </message>
    <message>
        <source>A file that it writes, or - for its standard output. Another content is then broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它写出的文件，或用 - 表示标准输出。内容不同即视为损坏。</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令</translation>
    </message>
    <message>
        <source>--lower-is-better needs --figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--lower-is-better 需要 --figure。</translation>
    </message>
    <message>
        <source>To measure it: clgauge run --tests program.%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量它：clgauge run --tests program.%1</translation>
    </message>
    <message>
        <source>Give &quot;add NAME -- COMMAND&quot;, &quot;list&quot; or &quot;remove NAME&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请给出“add 名称 -- 命令”、“list”或“remove 名称”。参见 --help。</translation>
    </message>
    <message>
        <source>Add a program of your own as a test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把你自己的程序添加为测试。</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>How long to test, by default 10. It may have a fraction. 0 goes on until Ctrl+C.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试时长，默认为 10，可以带小数。0 表示直到按下 Ctrl+C。</translation>
    </message>
    <message>
        <source>Take no more memory than this. By default, nearly all that is free.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最多占用这么多显存。默认占用几乎全部空闲显存。</translation>
    </message>
    <message>
        <source>Only one device can be tested until it is stopped. Name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不限时的测试只能针对一个设备。请用 --device 指定。</translation>
    </message>
    <message>
        <source>Fill a card&apos;s memory, heat it, and check every result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>填满显存、让显卡升温，并校验每个结果。</translation>
    </message>
    <message>
        <source>Compiling the kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在编译内核</translation>
    </message>
    <message>
        <source>Also save a PNG for each test that --rows chooses, and their figures as data.csv.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>同时为 --rows 选中的每项测试保存一张 PNG，并将数值保存为 data.csv。</translation>
    </message>
    <message>
        <source>What to call a run in charts and texts. Give it once for each run, in their order.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行在图表和文本中的名称。按顺序为每次运行各给出一次。</translation>
    </message>
    <message>
        <source>Make the bars of this run stand out. The first is 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>突出显示该次运行的条形。第一次为 1。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编号</translation>
    </message>
    <message>
        <source>Keep the bars in the order of the runs, rather than sort cards by result and drivers by version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按运行的顺序排列条形，而不是显卡按结果、驱动按版本排序。</translation>
    </message>
    <message>
        <source>Draw a comparison as a chart for each test, rather than as its changes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将对比绘制为每项测试一张图表，而不是绘制变化。</translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n run(s). Give --name for each of them or for none, and --highlight one of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>文件中有 %n 次运行。请为每一次都给出 --name 或都不给，--highlight 须指向其中之一。</numerusform>
        </translation>
    </message>
    <message>
        <source>A heat map has no bars, so --%1 needs &quot;clgauge compare&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>热图没有条形，因此 --%1 需要“clgauge compare”。</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The test &quot;%1&quot; did not fail or get worse in this run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试“%1”在此次运行中没有失败，也没有变差。</translation>
    </message>
    <message>
        <source>Install the driver for your card. AMD: %1. Intel: %2. NVIDIA: %3. Any CPU: %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装显卡对应的驱动。AMD：%1。Intel：%2。NVIDIA：%3。任意 CPU：%4。</translation>
    </message>
    <message>
        <source>No %1 driver offers a device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有任何 %1 驱动提供设备。</translation>
    </message>
    <message>
        <source>No %1 driver is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未安装 %1 驱动。</translation>
    </message>
    <message>
        <source>%1 limits the search for %2 drivers to %3, and none works there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 将 %2 驱动的搜索范围限定为 %3，而那里没有可用的驱动。</translation>
    </message>
    <message>
        <source>Unset %1 to use the installed drivers, if there are any.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取消设置 %1 即可使用已安装的驱动（如果有）。</translation>
    </message>
    <message>
        <source>There are Vulkan drivers too: to use those, add --api vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本机还有 Vulkan 驱动：要使用它们，请加上 --api vulkan。</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>clgauge leaves the file alone. Move it out of that folder to be rid of this message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 不会改动该文件。将它移出该文件夹即可消除此消息。</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的一次运行未能完整保存。磁盘可能已满。</translation>
    </message>
    <message>
        <source>To measure the rest: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量其余部分：clgauge run --resume %1</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的一次运行在测试 %2 期间意外中断：机器宕机，或 clgauge 被终止。</translation>
    </message>
    <message>
        <source>To go on without that test: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跳过该测试并继续：clgauge run --resume %1</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可用的设备。</translation>
    </message>
    <message>
        <source>Working devices:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可用的设备：</translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>The driver crashed with %1 while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动在加载时因 %1 崩溃。</translation>
    </message>
    <message>
        <source>The driver ended the process, with status %1, while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动在加载时结束了进程，状态为 %1。</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started to ask this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法启动 clgauge-runner 来查询此驱动。</translation>
    </message>
    <message>
        <source>The driver did not answer while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动在加载时没有响应。</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that libEGL is installed. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请检查 nvidia-smi 是否正常、libEGL 是否已安装。更新后请重启。</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names: set it to radeonsi (AMD), iris (Intel), nouveau (NVIDIA) or llvmpipe (the CPU).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rusticl 只提供 RUSTICL_ENABLE 指定的设备：请将其设为 radeonsi（AMD）、iris（Intel）、nouveau（NVIDIA）或 llvmpipe（CPU）。</translation>
    </message>
    <message>
        <source>Mesa&apos;s Clover is for Radeon cards. Without one, ignore it, or set LP_CL=1 to run it on the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mesa 的 Clover 用于 Radeon 显卡。没有此类显卡可忽略，或设置 LP_CL=1 让它在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides no card. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请确认 nvidia-smi 正常工作，且 CUDA_VISIBLE_DEVICES 未隐藏显卡。更新后请重启。</translation>
    </message>
    <message>
        <source>Check that ROCm supports the card, and that you may write to /dev/kfd (the group &quot;render&quot;).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请确认 ROCm 支持该显卡，且您对 /dev/kfd 有写权限（“render”组）。</translation>
    </message>
    <message>
        <source>If the machine has a card for this driver, check its kernel driver and your permission on /dev/dri/renderD*. Otherwise ignore it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果本机有适用此驱动的显卡，请检查其内核驱动以及您对 /dev/dri/renderD* 的权限。否则可忽略。</translation>
    </message>
    <message>
        <source>Put the driver back, or remove it from the added drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请把驱动放回原处，或将其从已添加的驱动中移除。</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS or OCL_ICD_FILENAMES names it. Correct that variable, or unset it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它由 OCL_ICD_VENDORS 或 OCL_ICD_FILENAMES 指定。请更正或取消设置该变量。</translation>
    </message>
    <message>
        <source>Reinstall the driver or, if it was removed, delete the file that it left: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请重新安装驱动；如果它已被卸载，请删除它留下的文件：%1</translation>
    </message>
    <message>
        <source>%1 answered in the place of %2, so nothing is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 代替 %2 作出了响应，因此不进行测量。</translation>
    </message>
    <message>
        <source>Unset LD_PRELOAD, and whatever else makes programs load that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请取消 LD_PRELOAD，以及其他任何使程序加载该库的设置。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 需要 %2，但它不存在。</translation>
    </message>
    <message>
        <source>Install the package that holds %1, or add its folder to LD_LIBRARY_PATH.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装包含 %1 的软件包，或将其所在文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Its library %1 is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缺少它的库 %1。</translation>
    </message>
    <message>
        <source>Its library %1 does not load as a Vulkan driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它的库 %1 无法作为 Vulkan 驱动加载。</translation>
    </message>
    <message>
        <source>Reinstall the driver: its files are damaged, or do not match this system or each other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请重新安装驱动：其文件已损坏，或与本系统不匹配，或彼此不匹配。</translation>
    </message>
    <message>
        <source>Its library %1 does not load.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它的库 %1 无法加载。</translation>
    </message>
    <message>
        <source>Name the driver&apos;s .icd file, its OpenCL library or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请指定驱动的 .icd 文件、OpenCL 库或安装前缀。</translation>
    </message>
    <message>
        <source>Its library %1 loads, but offers no OpenCL platform.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它的库 %1 可以加载，但未提供 OpenCL 平台。</translation>
    </message>
    <message>
        <source>%1 has a Windows line end or stray spaces. It works here, but other programs will skip this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 含有 Windows 换行符或多余空格。在这里可以使用，但其他程序会跳过此驱动。</translation>
    </message>
    <message>
        <source>Leave only the library&apos;s name and one newline in the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件中只保留库名和一个换行符。</translation>
    </message>
    <message>
        <source>%1 is no manifest of a Vulkan driver: it names no library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 不是 Vulkan 驱动的清单：其中没有指定库。</translation>
    </message>
    <message>
        <source>Name the driver&apos;s manifest, which lies in share/vulkan/icd.d, or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请指定驱动的清单（位于 share/vulkan/icd.d）或其安装前缀。</translation>
    </message>
    <message>
        <source>Reinstall the driver, or delete the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请重新安装驱动，或删除该文件。</translation>
    </message>
    <message>
        <source>%1 is empty, which makes some loaders hang.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 为空，会使某些加载器卡死。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Make it readable for everyone or, if it is a link to nothing, delete it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请让所有人都可读取它；若是失效的链接，请删除。</translation>
    </message>
    <message>
        <source>The platform %1 has no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台 %1 没有设备。</translation>
    </message>
    <message>
        <source>The driver is not at fault. Check that there is room for temporary files, and that clgauge-runner lies beside clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这不是驱动的问题。请检查是否有存放临时文件的空间，以及 clgauge-runner 是否与 clgauge 在同一目录。</translation>
    </message>
    <message>
        <source>Reboot if the driver was just updated. If it goes on, reinstall the driver or report this to its developers; it will take other %1 programs down too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果刚更新过驱动，请重启。若问题依旧，请重新安装驱动或向其开发者报告；它也会拖垮其他 %1 程序。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 work alone, but hang when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 单独可用，但同时加载时会卡死。</translation>
    </message>
    <message>
        <source>%1 work alone, but crash when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 单独可用，但同时加载时会崩溃。</translation>
    </message>
    <message>
        <source>clgauge loads each alone, so it can measure them. For other programs remove one, or set OCL_ICD_VENDORS to a folder that holds only the .icd file that you want.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 会单独加载每个驱动，因此可以测量。对于其他程序，请移除其中一个，或将 OCL_ICD_VENDORS 设为只含所需 .icd 文件的文件夹。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Works</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Bad driver file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动文件有误</translation>
    </message>
    <message>
        <source>Crashes on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加载时崩溃</translation>
    </message>
    <message>
        <source>Hangs on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加载时卡死</translation>
    </message>
    <message>
        <source>%1 (from its makers: this distribution has no package)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（请从其开发者处获取：此发行版没有软件包）</translation>
    </message>
    <message>
        <source>%1 (package %2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（软件包 %2）</translation>
    </message>
    <message>
        <source>%1 (package %2, from the %3 repository)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（软件包 %2，来自 %3 软件源）</translation>
    </message>
    <message>
        <source>Install %1. It also needs libEGL.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装 %1。它还需要 libEGL。</translation>
    </message>
    <message>
        <source>Install %1. If that is installed, the card is too old or too new for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装 %1。如果已安装，则说明显卡对它来说太旧或太新。</translation>
    </message>
    <message>
        <source>No kernel driver has taken the card. Install its driver and firmware, and reboot; with Secure Boot, the module must be signed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有内核驱动接管该显卡。请安装其驱动和固件并重启；启用安全启动时，模块必须已签名。</translation>
    </message>
    <message>
        <source>The card is set aside for a virtual machine. Give it back to its own kernel driver to use it here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该显卡已预留给虚拟机。要在此使用，请将它交还给原本的内核驱动。</translation>
    </message>
    <message>
        <source>The kernel module is version %1, but the library is %2: an update awaits a reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核模块版本为 %1，而库为 %2：更新需要重启才能生效。</translation>
    </message>
    <message>
        <source>%1 is missing. In a container, pass the device in; otherwise reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缺少 %1。若在容器中，请传入该设备；否则请重启。</translation>
    </message>
    <message>
        <source>You have no permission on %1. Join the group &quot;%2&quot;, and log in again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>您没有 %1 的权限。请加入“%2”组并重新登录。</translation>
    </message>
    <message>
        <source>Its OpenCL library is there, but no .icd file names it. Write %1 into a new .icd file in /etc/OpenCL/vendors, or use it at once by &quot;Add driver&quot; or --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其 OpenCL 库已存在，但没有 .icd 文件指向它。请将 %1 写入 /etc/OpenCL/vendors 下新建的 .icd 文件，或通过“添加驱动”或 --driver 直接使用。</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl is installed, but is off for this card. Set RUSTICL_ENABLE=%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已安装 Mesa 的 Rusticl，但未对此显卡启用。请设置 RUSTICL_ENABLE=%1。</translation>
    </message>
    <message>
        <source>Its driver, %1, is installed but does not offer this card. That version may not support it, or a variable may hide it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其驱动 %1 已安装，但未提供此显卡。可能是该版本不支持，或被某个变量隐藏了。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>Install %1, and set RUSTICL_ENABLE=%2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请安装 %1，并设置 RUSTICL_ENABLE=%2。</translation>
    </message>
    <message>
        <source>Or install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>或者安装 %1。</translation>
    </message>
    <message>
        <source>Built-in GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内置 GPU</translation>
    </message>
    <message>
        <source>%1 is in this machine, but no %2 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本机装有 %1，但没有 %2 驱动提供它。</translation>
    </message>
    <message>
        <source>%1 is in this machine, under the kernel driver %2, but no %3 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本机装有 %1，内核驱动为 %2，但没有 %3 驱动提供它。</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark. It works here, but Vulkan&apos;s loader may refuse it, and other programs then lack this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 以字节顺序标记开头。在这里可以使用，但 Vulkan 加载器可能拒绝它，其他程序将因此缺少此驱动。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without that mark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请将文件另存为不带该标记的 UTF-8。</translation>
    </message>
    <message>
        <source>%1 has a syntax error, so it is no valid JSON.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 有语法错误，不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Correct the file, or reinstall the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请修正该文件，或重新安装驱动。</translation>
    </message>
    <message>
        <source>Resizable BAR is off, and Intel&apos;s OpenCL driver hides an Arc without it. Turn it on in the computer&apos;s firmware, along with Above 4G Decoding, and turn CSM off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR 已关闭，此时 Intel 的 OpenCL 驱动会隐藏 Arc。请在电脑固件中开启它和 Above 4G Decoding，并关闭 CSM。</translation>
    </message>
    <message>
        <source>To see how far it came: clgauge show %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查看进行到了哪里：clgauge show %1</translation>
    </message>
</context>
<context>
    <name>Drivers</name>
    <message>
        <source>Cannot make a temporary folder in %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法在 %1 中创建临时文件夹：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in %3. Unpack the package that holds it there too or, to measure a library elsewhere, name that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 指定的 %2 不在 %3 中。请把包含它的软件包也解压到那里；若要测量别处的库，请直接指定该库。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“%1”不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>There is no driver at %1: no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 处没有驱动：文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 is a Vulkan driver, and this clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 是 Vulkan 驱动，而此 clgauge 构建时未包含 Vulkan。</translation>
    </message>
    <message>
        <source>There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, no manifest in share/vulkan/icd.d, and no known OpenCL library in lib. Name the .icd file, the manifest or the library itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 中没有驱动：etc/OpenCL/vendors 中没有 .icd 文件，share/vulkan/icd.d 中没有清单，lib 中也没有已知的 OpenCL 库。请直接指定 .icd 文件、清单或库。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>%1, driver %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，驱动 %2</translation>
    </message>
    <message>
        <source>The run cannot go on, since it would mix two setups. When it began, %1 was: %2. Now it is: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法继续运行，否则会混合两种配置。开始时，%1 为：%2。现在为：%3。</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 is being measured by another clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一个 clgauge 正在测量 %1 在驱动 %2 下的运行。</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 did not die, so there is nothing to resume.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 在驱动 %2 下的运行并未意外中断，无需继续。</translation>
    </message>
    <message>
        <source>The run cannot go on: %1 is no longer there under driver %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法继续运行：驱动 %2 下已找不到 %1。</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 was begun by a clgauge that measures differently.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 在驱动 %2 下的运行由测量方法不同的 clgauge 版本开始。</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>The stability test of %1 under driver %2 cannot go on, since the card has cooled. Start a new one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡已经冷却，%1 在驱动 %2 下的稳定性测试无法继续。请重新开始。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The CSV has more than the limit of %1 columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CSV 超过了 %1 列的上限。</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>JSON 已损坏：第 %2 字节处，%1。</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML 嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>某个 XML 元素超过了 %1 个属性的上限。</translation>
    </message>
    <message>
        <source>The XML is cut off, as after a crash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML 不完整，像是崩溃所致。</translation>
    </message>
    <message>
        <source>The XML is damaged, and was read only up to line %1 of its root element: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML 已损坏，只读到根元素的第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 names the device &quot;%2&quot;, but gives no result for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 提到了设备“%2”，但没有给出它的结果。</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本超过了 %L1 次运行的上限。</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本超过了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标准输入</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n run(s), counted from 1, so there is no run %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 含有 %n 次运行（从 1 起计），因此没有第 %2 次运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 超过了 %2 个文件的上限。</translation>
    </message>
    <message>
        <source>The folder %1 holds no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件夹 %1 中没有文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2024-07-29, or as 2024-07-29 14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“%1”不是日期。请写成 2024-07-29 或 2024-07-29 14:30。</translation>
    </message>
    <message>
        <source>A driver aborted while loading, probably in a clash with another driver that brings its own LLVM. clgauge loads each driver alone, and &quot;clgauge doctor&quot; tells which ones clash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>某个驱动在加载时中止，可能是与另一个自带 LLVM 的驱动冲突。clgauge 会单独加载每个驱动，“clgauge doctor”可指出哪些驱动冲突。</translation>
    </message>
    <message>
        <source>The tool found no OpenCL platform: no driver was installed, or none could be loaded. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该工具未找到 OpenCL 平台：没有安装驱动，或驱动均无法加载。在那台机器上运行“clgauge doctor”可查明原因。</translation>
    </message>
    <message>
        <source>A driver was loaded, but found no device that it supports or may open. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动已加载，但未找到它支持或有权打开的设备。在那台机器上运行“clgauge doctor”可查明原因。</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本为空。</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 lines.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本超过了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>The platform &quot;%1&quot; failed: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平台“%1”失败：“%2”。</translation>
    </message>
    <message>
        <source>Left out the output of %1, which clgauge does not read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过 %1 的输出，clgauge 不读取它。</translation>
    </message>
    <message>
        <source>clpeak logged an error: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak 记录了一个错误：“%1”。</translation>
    </message>
    <message>
        <source>This is clpeak&apos;s format %1, which clgauge cannot read yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是 clpeak 的格式 %1，clgauge 尚无法读取。</translation>
    </message>
    <message>
        <source>Left out a diff whose two sides cannot be told apart. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过一段无法区分两侧的 diff。请粘贴两份日志，或“diff -U 999”的输出。</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;. In a table, a row needs one whole figure, below the name of its test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过“%1”。表格中的每一行须只有一个完整的数值，并位于其测试名称之下。</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;, which is not one whole figure of a known test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过“%1”，它不是已知测试的一个完整数值。</translation>
    </message>
    <message>
        <source>The tool or a driver crashed or failed before anything was measured: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该工具或驱动在测出任何结果之前就崩溃或失败了：“%1”。</translation>
    </message>
    <message>
        <source>After results of &quot;%1&quot; comes a failure that belongs to no test: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“%1”的结果之后有一个不属于任何测试的失败：“%2”。</translation>
    </message>
    <message>
        <source>Left out the results of clpeak&apos;s other back ends, since they are not OpenCL or Vulkan: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过 clpeak 其他后端的结果，因为它们不是 OpenCL 或 Vulkan：%1。</translation>
    </message>
    <message>
        <source>Lines left out besides these: %L1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另外略过的行数：%L1。</translation>
    </message>
    <message>
        <source>A test&apos;s id is longer than the limit of %1 characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>某个测试的 ID 超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>%1 holds only %2 runs, which --api leaves out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 只含 %2 运行，而 --api 排除了它们。</translation>
    </message>
    <message>
        <source>The text is a table. Paste the tool&apos;s own output instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这段文本是表格。请改为粘贴该工具自身的输出。</translation>
    </message>
    <message>
        <source>No OpenCL or Vulkan results were found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未找到 OpenCL 或 Vulkan 结果。</translation>
    </message>
    <message>
        <source>A gap in a diff may hide another device, so rows after one get no device or driver from before it. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>diff 中省略的部分可能含有另一个设备，因此其后的行不沿用之前的设备和驱动。请粘贴两份日志，或“diff -U 999”的输出。</translation>
    </message>
    <message>
        <source>clgauge reads its own runs, clpeak&apos;s text, XML, JSON and CSV, and the output of vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b and ViennaCL&apos;s dense_blas-bench-opencl.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 可读取自己的运行记录、clpeak 的文本、XML、JSON 和 CSV，以及 vkpeak、OpenCL-Benchmark、llama-bench、hashcat -b 和 ViennaCL 的 dense_blas-bench-opencl 的输出。</translation>
    </message>
    <message>
        <source>Left out results of llama-bench that ran on the CPU alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略去仅在 CPU 上运行的 llama-bench 结果。</translation>
    </message>
</context>
<context>
    <name>ImportWindow</name>
    <message>
        <source>clpeak measured &quot;%1&quot;, which is not the device that was meant.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak 测量的是“%1”，并非预期的设备。</translation>
    </message>
    <message>
        <source>Cannot start clpeak: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法启动 clpeak：%1。</translation>
    </message>
    <message>
        <source>clpeak was stopped before it had measured anything.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak 在测出任何结果之前就被停止了。</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing or has an unexpected value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段“%1”缺失或取值异常</translation>
    </message>
    <message>
        <source>The run has %1 tests, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行有 %1 项测试，而上限为 %2。</translation>
    </message>
    <message>
        <source>The run has %1 passes, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行有 %1 轮，而上限为 %2。</translation>
    </message>
    <message>
        <source>it holds the test &quot;%1&quot; twice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试“%1”出现了两次</translation>
    </message>
    <message>
        <source>The run is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行已损坏：第 %2 字节处，%1。</translation>
    </message>
    <message>
        <source>This is JSON, but not a clgauge run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是 JSON，但不是 clgauge 的运行。</translation>
    </message>
    <message>
        <source>The run is in format %1, from a newer clgauge; this one reads up to format %2. Update clgauge to open it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行为格式 %1，来自较新的 clgauge；当前版本最高支持格式 %2。请更新 clgauge 后再打开。</translation>
    </message>
    <message>
        <source>The run is damaged: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行已损坏：%1。</translation>
    </message>
    <message>
        <source>unknown driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未知驱动</translation>
    </message>
    <message>
        <source>Quick</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详尽</translation>
    </message>
    <message>
        <source>Checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已校验</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>Error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>出错</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>超时</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不合理</translation>
    </message>
    <message>
        <source>Zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>零拷贝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已取消</translation>
    </message>
    <message>
        <source>results checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>个结果已检查</translation>
    </message>
    <message>
        <source>The command is started without a shell, so it cannot use %1. Put it in single quotes, or in a script.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令不经过 shell 启动，因此不能使用 %1。请放进单引号，或写进脚本。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Add a run to compare with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加一次运行以进行比较。</translation>
    </message>
    <message>
        <source>Only one driver has been measured on this device. After your next update, run again to see what changed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此设备只测量过一个驱动。下次更新后再运行一次，即可查看变化。</translation>
    </message>
    <message>
        <source>The counts above cover all runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上方计数涵盖所有运行</translation>
    </message>
    <message>
        <source>%1 has no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 没有这项测试。</translation>
    </message>
    <message>
        <source>This device or its driver does not offer what the test needs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此设备或其驱动不提供该测试所需的功能。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已导入</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项失败</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未执行到</translation>
    </message>
    <message>
        <source>Timed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已计时</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>clgauge is in the desktop&apos;s menu. Add it again if you move its folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 已加入应用程序菜单。如果移动了它的文件夹，请重新添加。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>This copy of clgauge is not in the desktop&apos;s menu. Your saved runs stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此 clgauge 副本不在应用程序菜单中。已保存的运行会保留。</translation>
    </message>
    <message>
        <source>A benchmark is running</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基准测试正在运行</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Libraries cannot be loaded from %1. Rename it, so that its path has no colon, semicolon or dollar sign.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法从 %1 加载库。请重命名，使路径中不含冒号、分号或美元符号。</translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message>
        <source>To measure the same:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复现此测量：</translation>
    </message>
    <message>
        <source>Made with %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>由 %1 生成。</translation>
    </message>
    <message>
        <source>%1: %2; %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：%2；%3</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动</translation>
    </message>
    <message>
        <source>(%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>（%1）：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>，</translation>
    </message>
    <message>
        <source>Higher is better, except for times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越高越好，时间除外。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越高越好。</translation>
    </message>
    <message numerus="yes">
        <source>All %n row(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>全部 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a cell without words is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每次运行均与“%1”比较；没有文字的单元格表示无变化。</translation>
    </message>
    <message>
        <source>%1, the first %2 of %3 functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，%3 个函数中的前 %2 个</translation>
    </message>
    <message>
        <source>%1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有格式“%1”。可选：%2。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The test is not in both runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该测试并非两次运行都有。</translation>
    </message>
    <message>
        <source>%1, not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，之前未运行</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>失去 %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>; </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>；</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>differences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>，</translation>
    </message>
    <message>
        <source>Also changed: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他变化：%1</translation>
    </message>
    <message>
        <source>Also changed in %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的其他变化：%2</translation>
    </message>
    <message>
        <source>System: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>系统：%1</translation>
    </message>
    <message>
        <source>System (%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>系统（%1）：%2</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可显示的运行。</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>库</translation>
    </message>
    <message>
        <source>Build id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>构建 ID</translation>
    </message>
    <message>
        <source>Driver&apos;s build</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动构建</translation>
    </message>
    <message>
        <source>System</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>系统</translation>
    </message>
    <message>
        <source>Gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已变化</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>持平</translation>
    </message>
    <message>
        <source>These runs have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些运行没有共同的测试。</translation>
    </message>
    <message numerus="yes">
        <source>Level in %n shared test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>在 %n 项共同测试中持平。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 在 %n 项测试中的 %1 项领先，最多 %3（%4）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads in %n test(s), by up to %2 (%3).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 在 %n 项测试中领先，最多 %2（%3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are different devices and methods, so the ratios are rough.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备和方法均不同，倍数仅供参考。</translation>
    </message>
    <message>
        <source>These are different devices, measured by the same methods.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些是不同的设备，测量方法相同。</translation>
    </message>
    <message>
        <source>same code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码相同</translation>
    </message>
    <message>
        <source>same intermediate code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>中间代码相同</translation>
    </message>
    <message>
        <source>code changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码已改变</translation>
    </message>
    <message>
        <source>another kernel shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核变体不同</translation>
    </message>
    <message>
        <source>The machine code is the same, so any change comes from clocks or the runtime.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>机器码相同，因此任何变化都来自频率或运行时。</translation>
    </message>
    <message>
        <source>The intermediate code is the same. The driver does not give out the machine code made from it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>中间代码相同。驱动不提供由它生成的机器码。</translation>
    </message>
    <message>
        <source>The driver made other code of the same source.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动由相同的源代码生成了不同的代码。</translation>
    </message>
    <message>
        <source>The runs used different kernel shapes, so their code differs under any driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两次运行使用了不同的内核变体，因此在任何驱动下代码都不同。</translation>
    </message>
    <message>
        <source>The kernel&apos;s source or options differ between the runs, and so may its code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两次运行的内核源代码或选项不同，因此代码也可能不同。</translation>
    </message>
    <message>
        <source>Whether the code changed is not known. That takes two runs whose drivers give out their code, and build one source alike twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法得知代码是否改变。这需要两次运行的驱动都提供其代码，并且两次构建同一源代码的结果相同。</translation>
    </message>
    <message>
        <source>hash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>哈希</translation>
    </message>
    <message>
        <source>registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>spills</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>溢出</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>code size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码大小</translation>
    </message>
    <message>
        <source>private memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>私有内存</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单位</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 区间</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>领先</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>波动</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未完成</translation>
    </message>
    <message>
        <source>different method (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同（%1）</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>总体 %1</translation>
    </message>
    <message>
        <source>Worst: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最差：%1，%2</translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最佳：%1，%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No results.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有结果。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>失败</translation>
    </message>
    <message>
        <source>better, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更好，无判定</translation>
    </message>
    <message>
        <source>worse, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更差，无判定</translation>
    </message>
    <message>
        <source>the sum of small steps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>小幅变化的累积</translation>
    </message>
    <message>
        <source>different methods</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同</translation>
    </message>
    <message>
        <source>no value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无数值</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项失效</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项变慢</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项变快</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项已修复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项不明确</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项无结论</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项无变化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项未比较</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ulp</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ulp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>correct</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正确</translation>
    </message>
    <message>
        <source>Mended.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已修复。</translation>
    </message>
    <message>
        <source>Newly failing. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新出现错误。%1</translation>
    </message>
    <message>
        <source>Failing more. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误加重。%1</translation>
    </message>
    <message>
        <source>Function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>函数</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 [%2 → %3]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 [%2 → %3]</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Newly failing: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新出现错误：%1。</translation>
    </message>
    <message>
        <source>Failing more: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误加重：%1。</translation>
    </message>
    <message>
        <source>Mended: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已修复：%1。</translation>
    </message>
    <message>
        <source>none wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全部正确</translation>
    </message>
    <message numerus="yes">
        <source>broken: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>失效：%Ln 个函数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fixed: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已修复：%Ln 个函数</numerusform>
        </translation>
    </message>
    <message>
        <source>same faults as before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误与之前相同</translation>
    </message>
    <message numerus="yes">
        <source>The same %Ln function(s) failed before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>这 %Ln 个函数此前同样出错。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>频率</translation>
    </message>
    <message>
        <source>MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>MHz</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>功耗</translation>
    </message>
    <message>
        <source>W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>W</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) without a clear change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试无明显变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Each against its API&apos;s driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各与同一 API 的前一个驱动比较</translation>
    </message>
    <message>
        <source>Each against the driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各自与前一个驱动比较</translation>
    </message>
    <message>
        <source>In small steps: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>逐步累积：%1</translation>
    </message>
    <message>
        <source>This device has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此设备仅在一个驱动下测量过。</translation>
    </message>
    <message>
        <source>Too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次太少或方法不同，无法在驱动之间作出判定。</translation>
    </message>
    <message numerus="yes">
        <source>None of %n drivers clearly differs from the one before it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 个驱动均与前一个无明显差异。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Newest change, with %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最新变化出现在 %1：%2。</translation>
    </message>
    <message>
        <source>No run has measured %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有任何运行测量过 %1。</translation>
    </message>
    <message>
        <source>Different methods: some runs are by another tool, or of another revision of the test. Their distance from the others says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：部分运行来自其他工具或该测试的其他修订版。它们与其余运行的差距不能说明驱动的好坏。</translation>
    </message>
    <message>
        <source>other unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单位不同</translation>
    </message>
    <message>
        <source>%1 last changed with %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 最近一次变化出现在 %2：%3。</translation>
    </message>
    <message>
        <source>In all, %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>总体而言，%1：%2。</translation>
    </message>
    <message>
        <source>%1 has changed in small steps. In all, %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 逐步发生了变化。总体而言，%2：%3。</translation>
    </message>
    <message>
        <source>%1 has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 只在一个驱动下测量过。</translation>
    </message>
    <message>
        <source>%1: too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：轮次太少或方法不同，无法在驱动之间得出结论。</translation>
    </message>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1：在 %n 个驱动之间没有明显变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers, %1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 个驱动，%1 至 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，相对于 %2</translation>
    </message>
    <message>
        <source>%1; recovered to the level of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1；已恢复到 %2 的水平</translation>
    </message>
    <message>
        <source>%1; still worse than %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1；仍差于 %2</translation>
    </message>
    <message>
        <source>card in use</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡被占用</translation>
    </message>
    <message>
        <source>host busy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机繁忙</translation>
    </message>
    <message>
        <source>memory full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存已满</translation>
    </message>
    <message>
        <source>other size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规模不同</translation>
    </message>
    <message>
        <source>other shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变体不同</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>过热</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电池供电</translation>
    </message>
    <message>
        <source>other settings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设置不同</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved as much, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡频率的变化幅度相同，这可能由驱动引起。</translation>
    </message>
    <message>
        <source>Another program used the card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一个程序使用了显卡。</translation>
    </message>
    <message>
        <source>The host was busy with other work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机正忙于其他工作。</translation>
    </message>
    <message>
        <source>Other programs held most of the card&apos;s memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他程序占用了大部分显存。</translation>
    </message>
    <message>
        <source>One run had to use a smaller size, for lack of memory or time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>由于显存或时间不足，其中一次运行只能使用较小的规模。</translation>
    </message>
    <message>
        <source>Another kernel shape won, perhaps by chance.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一种内核变体胜出，可能是偶然。</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run that began hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>起始温度较高的那次运行中，显卡频率较低。</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电池供电的那次运行中，显卡频率较低。</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved, and so did a limit, offset or profile that the user sets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡频率变了，用户设置的限制、偏移或配置也变了。</translation>
    </message>
    <message>
        <source>That could explain the change.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这或许能解释该变化。</translation>
    </message>
    <message numerus="yes">
        <source>That could explain %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>这或许能解释 %n 项测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>The card ran %1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡频率低了 %1</translation>
    </message>
    <message>
        <source>The card ran %1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡频率高了 %1</translation>
    </message>
    <message numerus="yes">
        <source>That explains %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>这解释了 %n 项测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and was %2 °C hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，且温度高了 %2 °C。</translation>
    </message>
    <message>
        <source>%1, and was %2 °C cooler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，且温度低了 %2 °C。</translation>
    </message>
    <message>
        <source>%1, on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，当时由电池供电。</translation>
    </message>
    <message>
        <source>%1 than before, when it was on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，此前由电池供电。</translation>
    </message>
    <message>
        <source>%1, after a limit, offset or profile was moved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，此前调整过限制、偏移或配置。</translation>
    </message>
    <message>
        <source>%1, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，这可能由驱动引起。</translation>
    </message>
    <message>
        <source>another program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一个程序</translation>
    </message>
    <message>
        <source>%1 is using %2 of this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 正占用此显卡的 %2</translation>
    </message>
    <message>
        <source>%1 holds %2 of this card&apos;s %3 GiB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 占用了此显卡 %3 GiB 中的 %2</translation>
    </message>
    <message>
        <source>%1 is using %2 of the processor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 正占用处理器的 %2</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>tinted: still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浅色底：仍较差</translation>
    </message>
    <message>
        <source>outlined: recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>带边框：已恢复</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) from %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>来自 %1 的 %n 个结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>clgauge has not checked them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 未校验这些结果。</translation>
    </message>
    <message>
        <source>The run shows no cause. Compare it with another driver&apos;s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本次运行未显示原因。请与其他驱动的运行比较。</translation>
    </message>
    <message numerus="yes">
        <source>The driver fails %Ln of %L1 built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>该驱动的 %L1 个内置函数中有 %Ln 个未通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 results checked, none wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已校验 %L1 个结果，无一错误。</translation>
    </message>
    <message numerus="yes">
        <source>%n measured and checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项已测量并校验</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项已测量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with faults in some built-in functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项的部分内置函数有误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项不支持</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项零拷贝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项已取消</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试失败：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>arithmetic at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>算力为 %1</translation>
    </message>
    <message>
        <source>memory at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存为 %1</translation>
    </message>
    <message>
        <source>transfers at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传输为 %1</translation>
    </message>
    <message>
        <source>Falls short: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未达预期：相对峰值，%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) gave the right answer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试结果正确。</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>状态良好：相对峰值，%1。</translation>
    </message>
    <message>
        <source>Otherwise well: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其余正常：相对峰值，%1。</translation>
    </message>
    <message>
        <source>No test gave a result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有测试得出结果。</translation>
    </message>
    <message>
        <source>Run the health check to see how near the device comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行健康检查，查看设备有多接近其峰值。</translation>
    </message>
    <message>
        <source>No peak is known for this device, so its speed is not judged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此设备的峰值未知，因此不评判其速度。</translation>
    </message>
    <message>
        <source>%1 GFLOPS/W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 GFLOPS/W</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PCIe 链路</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>Version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>版本</translation>
    </message>
    <message>
        <source>fp32 peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32 峰值</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大缓冲区</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浮点</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纠错</translation>
    </message>
    <message>
        <source>The command loads a library or file that the run names, so use it only if you trust that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该命令会加载运行中指定的库或文件，请仅在信任它时使用。</translation>
    </message>
    <message>
        <source>The command leaves out variables that are not known to affect drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该命令省略了未知是否影响驱动的变量。</translation>
    </message>
    <message>
        <source>single readings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单次读数</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未显示：%1。</translation>
    </message>
    <message>
        <source>Rows left out: %1 (not chosen).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>略去 %1 行（未选择）。</translation>
    </message>
    <message>
        <source>Rows left out: %1 (other vector widths).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>略去 %1 行（其他向量宽度）。</translation>
    </message>
    <message>
        <source>Best widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最佳宽度</translation>
    </message>
    <message>
        <source>What changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变化项</translation>
    </message>
    <message>
        <source>Best widths and changes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最佳宽度和变化项</translation>
    </message>
    <message>
        <source>Main tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主要测试</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>未显示：另外 %n 项测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所选行</translation>
    </message>
    <message>
        <source> vs. </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> 对比 </translation>
    </message>
    <message>
        <source>by %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复测</translation>
    </message>
    <message>
        <source>build %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>构建 %1</translation>
    </message>
    <message>
        <source>Unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未知设备</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%3 时为 %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>points of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项失败</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 时%1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 至 %3 %1</translation>
    </message>
    <message>
        <source>up to %1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 至 %3 最多%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>ranges of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>no verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无结论：%1</translation>
    </message>
    <message>
        <source>unclear at %1 of %2 points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 个点中有 %1 个不明确</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最多%1</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数值</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>之后</translation>
    </message>
    <message numerus="yes">
        <source>%n runs, each against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 次运行，均与 %1 比较</numerusform>
        </translation>
    </message>
    <message>
        <source>Different methods: Vulkan and OpenCL run other code through other compilers, so the changes are shown without verdicts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：Vulkan 和 OpenCL 用不同的编译器运行不同的代码，因此只显示变化，不给结论。</translation>
    </message>
    <message>
        <source>Different methods: %1 and %2 measure differently, so the change between them says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：%1 与 %2 的测量方式不同，两者之间的变化不能说明驱动的好坏。</translation>
    </message>
    <message>
        <source>Different methods: some tests, or the library that they call, changed between the runs. Those rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：部分测试或其调用的库在两次运行之间有改动。这些行不能说明驱动的好坏。</translation>
    </message>
    <message>
        <source>The output does not say which version of %1 measured. If the versions differ, part of a change may come from the tool.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输出未注明测量所用的 %1 版本。若版本不同，部分变化可能来自工具本身。</translation>
    </message>
    <message>
        <source>A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只有 %1的基线无法区分变化与噪声。请趁其驱动仍在时做一次标准运行。</translation>
    </message>
    <message>
        <source>%1: the kernel shape that won before has slowed or failed, and another hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：先前最快的内核变体已变慢或失败，但被另一变体掩盖。</translation>
    </message>
    <message>
        <source>The run was stopped early.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行被提前停止。</translation>
    </message>
    <message>
        <source>The run was given up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行已被放弃。</translation>
    </message>
    <message>
        <source>The run ended abruptly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行意外中断。</translation>
    </message>
    <message>
        <source>The run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行仍在测量中。</translation>
    </message>
    <message>
        <source>The device was throttled for %1 of the run (%2).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备在 %1 的运行时间内被降频（%2）。</translation>
    </message>
    <message>
        <source>Another program used the device for %1 of the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他程序在 %1 的运行时间内使用了该设备。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 longer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>耗时增加 %1</translation>
    </message>
    <message>
        <source>%1 shorter</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>耗时缩短 %1</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>低 %1</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>高 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>no date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无日期</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 或更早</translation>
    </message>
    <message>
        <source>%1 or a later %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 或之后的 %2</translation>
    </message>
    <message>
        <source>1 pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 轮</translation>
    </message>
    <message numerus="yes">
        <source>%n passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>失效</translation>
    </message>
    <message>
        <source>slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变快</translation>
    </message>
    <message>
        <source>fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已修复</translation>
    </message>
    <message>
        <source>unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不明确</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无变化</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无结论</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>失效：%1</translation>
    </message>
    <message>
        <source>fixed, was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已修复，原为：%1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>within ±%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>±%1 以内</translation>
    </message>
    <message>
        <source>%1, unclear: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，不明确：%2</translation>
    </message>
    <message>
        <source>%1, unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，不明确</translation>
    </message>
    <message>
        <source>not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未运行</translation>
    </message>
    <message>
        <source>both: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>均为：%1</translation>
    </message>
    <message>
        <source>%1, was: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，原为：%2</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此前未运行</translation>
    </message>
    <message>
        <source>not in both runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>并非两次运行都有</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已取消</translation>
    </message>
    <message>
        <source>different APIs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>API 不同</translation>
    </message>
    <message>
        <source>different tools</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具不同</translation>
    </message>
    <message>
        <source>different tool versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具版本不同</translation>
    </message>
    <message>
        <source>different test revisions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试修订版不同</translation>
    </message>
    <message>
        <source>different libraries</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>库不同</translation>
    </message>
    <message>
        <source>too few passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次太少</translation>
    </message>
    <message>
        <source>no library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无库</translation>
    </message>
    <message>
        <source>Different methods: one run measured through OpenCL, and the other through Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：一次运行通过 OpenCL 测量，另一次通过 Vulkan 测量。</translation>
    </message>
    <message>
        <source>Different methods: measured by %1, then by %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：先由 %1 测量，后由 %2 测量。</translation>
    </message>
    <message>
        <source>Different methods: measured in %1, then in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：单位先是 %1，后是 %2。</translation>
    </message>
    <message>
        <source>Different methods: revision %1 of the test, then revision %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：先是测试的修订版 %1，后是修订版 %2。</translation>
    </message>
    <message>
        <source>&quot;clgauge run --like&quot; measures as an earlier run did.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“clgauge run --like”可按先前运行的方式测量。</translation>
    </message>
    <message>
        <source>Different methods: measured with %1, then with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>方法不同：先是“%1”，后是“%2”。</translation>
    </message>
    <message>
        <source>Too few passes: %1 and %2, where a verdict needs %3 on each side.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次太少：分别为 %1 和 %2，而得出结论需要双方各 %3 轮。</translation>
    </message>
    <message>
        <source>%1 prints one reading, which cannot tell a change from noise.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 只输出一次读数，无法区分变化与噪声。</translation>
    </message>
    <message>
        <source>The test was cancelled in one of the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该测试在其中一次运行中被取消。</translation>
    </message>
    <message>
        <source>A zero-copy transfer has no rate to compare.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>零拷贝传输没有可比较的速率。</translation>
    </message>
    <message>
        <source>Neither run has a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两次运行都没有数值。</translation>
    </message>
    <message>
        <source>It is slower, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>确实变慢了，但幅度可能小到不算数。</translation>
    </message>
    <message>
        <source>It is faster, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>确实变快了，但幅度可能小到不算数。</translation>
    </message>
    <message>
        <source>The passes scatter too much to tell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各轮结果过于分散，无法判断。</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) now fails (%2), and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先前最快的内核变体（%1）现已失败（%2），但被另一变体（%3）掩盖。</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) is now %2 slower, and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先前最快的内核变体（%1）现在慢了 %2，但被另一变体（%3）掩盖。</translation>
    </message>
    <message>
        <source>%1, all widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，所有宽度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>spill instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>溢出指令</translation>
    </message>
    <message>
        <source>The same work was right in other passes, which points at unstable hardware rather than at the driver: undo any overclock or undervolt, and check the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>同样的计算在其他轮次中是正确的，这更像是硬件不稳定而非驱动问题：请取消超频或降压，并检查散热。</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card at %1 of its rated clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未达标：过热使显卡只能达到额定频率的 %1。</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未达标：过热限制了显卡。</translation>
    </message>
    <message>
        <source>Falls short: the clock is stuck at %1 MHz.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未达标：频率停留在 %1 MHz。</translation>
    </message>
    <message>
        <source>Falls short: the clock is only %1 of the rated one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未达标：频率只有额定值的 %1。</translation>
    </message>
    <message>
        <source>It reached %1 °C: check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>温度达到 %1 °C：请检查风扇、灰尘和风道。</translation>
    </message>
    <message>
        <source>Check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请检查风扇、灰尘和风道。</translation>
    </message>
    <message>
        <source>Reset any tuning tool or power profile, check the card&apos;s power cables and firmware, and reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请重置调校工具或电源配置，检查显卡的供电线和固件，然后重启。</translation>
    </message>
    <message>
        <source>This card reaches its peak only if the driver pairs its operations: try another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只有驱动成对发射运算时，此显卡才能达到峰值：请尝试其他驱动。</translation>
    </message>
    <message>
        <source>The driver tells no clock, so the speed is not judged. Its arithmetic is what this card does at %1 MHz: compare that with its maker&apos;s figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动未报告频率，因此不评判速度。其算力相当于此显卡运行在 %1 MHz：请与厂商数据对比。</translation>
    </message>
    <message>
        <source>Its own power limit holds it at %1 of its highest clock, which is normal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自身的功耗上限使其保持在最高频率的 %1，这是正常的。</translation>
    </message>
    <message>
        <source>The link is PCIe %1.0, but the card can do %2.0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>链路为 PCIe %1.0，但显卡支持 %2.0。</translation>
    </message>
    <message>
        <source>Like most drivers, this one has a few inexact or faulty built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>与多数驱动一样，此驱动有少数内置函数不精确或有误。</translation>
    </message>
    <message>
        <source>%1 of %2 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 / %2 MHz</translation>
    </message>
    <message>
        <source>Chip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>板卡</translation>
    </message>
    <message>
        <source>Board maker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>板卡厂商</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存位宽</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>固件</translation>
    </message>
    <message>
        <source>Kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核驱动</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Kernels of %1 that ran only in &quot;%2&quot;: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 仅在“%2”中运行的内核：%3。</translation>
    </message>
    <message>
        <source>%1 itself has changed, or its arguments or libraries. Its rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 本身、其参数或库已改变。它的各行不能说明驱动的情况。</translation>
    </message>
    <message>
        <source>Its results are not checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其结果未经校验。</translation>
    </message>
    <message>
        <source>Its output differs from start to start, so it cannot be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其输出每次启动都不同，因此无法校验。</translation>
    </message>
    <message>
        <source>%1 of the loss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>占损失的 %1</translation>
    </message>
    <message>
        <source>%1 of the gain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>占提升的 %1</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>启动次数：%1</translation>
    </message>
    <message>
        <source>Add the program first, with &quot;clgauge program add&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请先用“clgauge program add”添加该程序。</translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编译用时 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other kernel(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 及另外 %n 个内核</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 PB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 PB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>one bit of memory is stuck (bit %1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存有一位卡死（第 %1 位）</translation>
    </message>
    <message>
        <source>one bit of memory was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存有一位出错</translation>
    </message>
    <message>
        <source>several bits of memory were wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存有多位出错</translation>
    </message>
    <message>
        <source>memory gave only zeros or ones</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存只返回全 0 或全 1</translation>
    </message>
    <message>
        <source>memory gave the words of a wrong address</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存返回了错误地址的内容</translation>
    </message>
    <message>
        <source>a cell of memory forgot what it held</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一个显存单元丢失了内容</translation>
    </message>
    <message>
        <source>a word was damaged on its way from memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一个字在从显存读出的途中损坏</translation>
    </message>
    <message>
        <source>a launch was dropped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一次内核启动被丢弃</translation>
    </message>
    <message>
        <source>a product was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一个乘积出错</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt of the core, and check the power supply and the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请取消核心的超频或降压，并检查电源和散热。</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt. If it goes on, try another driver, and report it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请取消超频或降压。如果仍然出现，请换一个驱动并报告问题。</translation>
    </message>
    <message>
        <source>Lower the memory&apos;s clock, and improve its cooling. If it goes on at stock settings, the card is faulty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请降低显存频率并改善其散热。如果默认设置下仍然出现，则显卡有故障。</translation>
    </message>
    <message>
        <source>after %1, at %2 °C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>（%1 后，%2 °C）</translation>
    </message>
    <message>
        <source>after %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>（%1 后）</translation>
    </message>
    <message>
        <source>%1 of memory traffic and %2 operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 显存流量和 %2 次运算</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1中有 %Ln 个错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not stable: %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不稳定：%1%2。</translation>
    </message>
    <message>
        <source>the device was lost in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备在%1中丢失</translation>
    </message>
    <message>
        <source>If that began with a new driver, try the old one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果是换了新驱动后才出现的，请试试旧驱动。</translation>
    </message>
    <message>
        <source>Not stable: the very first products were wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不稳定：最初的乘积就已出错。</translation>
    </message>
    <message>
        <source>Not stable: the card counted errors in its memory that it could not correct.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不稳定：显卡记录到了无法纠正的显存错误。</translation>
    </message>
    <message>
        <source>No error so far in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>到目前为止，%1中没有错误。</translation>
    </message>
    <message>
        <source>Choosing the kernels, and filling the memory…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在选择内核并填充显存…</translation>
    </message>
    <message>
        <source>Could not finish: the card reached its driver&apos;s limit of temperature %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未能完成：显卡达到了驱动的温度上限%1。</translation>
    </message>
    <message>
        <source>Could not finish: the machine went down, or clgauge was killed, in %1 after %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未能完成：%2 后，机器在%1中宕机，或 clgauge 被终止。</translation>
    </message>
    <message>
        <source>If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果机器是自行宕机的，则显卡不稳定。</translation>
    </message>
    <message>
        <source>Could not test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法测试。</translation>
    </message>
    <message>
        <source>Could not test: too little work was checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法测试：校验的工作量太少。</translation>
    </message>
    <message>
        <source>A pass needs %1. Let it run for longer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>通过测试需要 %1。请让它运行更久。</translation>
    </message>
    <message>
        <source>Stable: no error in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定：%1中没有错误。</translation>
    </message>
    <message>
        <source>Once warm, it holds %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>升温后仍保持初始速度的 %1。</translation>
    </message>
    <message>
        <source>But once warm, its memory holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>但升温后，显存只保持初始速度的 %1。</translation>
    </message>
    <message>
        <source>But once warm, its arithmetic holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>但升温后，运算只保持初始速度的 %1。</translation>
    </message>
    <message>
        <source>The clocks have not fallen, so the memory may be repeating bad transfers: lower its clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>频率并未下降，显存可能在重试出错的传输：请降低显存频率。</translation>
    </message>
    <message>
        <source>It covered %1 GiB, which is %2 of the free memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>覆盖了 %1 GiB，占空闲显存的 %2。</translation>
    </message>
    <message>
        <source>The driver put another %1 GiB into the host&apos;s memory, and those do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另有 %1 GiB 被驱动放进了主机内存，不计在内。</translation>
    </message>
    <message>
        <source>not available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不可用</translation>
    </message>
    <message>
        <source>%1 corrected and %2 not</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已纠正 %1，未纠正 %2</translation>
    </message>
    <message>
        <source>The card&apos;s own counts: ECC errors %1; PCIe replays %2; Xid events %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡自身的计数：ECC 错误 %1；PCIe 重传 %2；Xid 事件 %3。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误</translation>
    </message>
    <message>
        <source>Under load for</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>负载时长</translation>
    </message>
    <message>
        <source>%1 of %2 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 / %2 W</translation>
    </message>
    <message>
        <source>Work per watt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每瓦性能</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Once warm: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>升温后：%1。</translation>
    </message>
    <message>
        <source>This test works the card as hard as it can. A faulty card or a weak power supply can take the machine down, so save your work first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此测试会让显卡满负荷工作。有故障的显卡或功率不足的电源可能导致宕机，请先保存你的工作。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>times</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The stability test of %1 died in %2. If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的稳定性测试在%2中中断。如果机器是自行宕机的，则显卡不稳定。</translation>
    </message>
    <message>
        <source>the preparation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>准备阶段</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显存测试</translation>
    </message>
    <message>
        <source>the arithmetic test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运算测试</translation>
    </message>
    <message>
        <source>the changing load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变化负载</translation>
    </message>
    <message>
        <source>Other output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输出不同</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>少 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>多 %1</translation>
    </message>
    <message>
        <source>the program changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序已改变</translation>
    </message>
    <message>
        <source>The program, its arguments or its libraries are not the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序、其参数或库不相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>失去 %n 个扩展</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>新增 %n 个扩展</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 在 %n 项测试中的 %1 项领先，最多为第二名的 %3（%4）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 相对于 %2：%3。</translation>
    </message>
    <message>
        <source>Not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未运行</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed, which no mean can show: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以下测试失败，平均值无法体现：%1。</translation>
    </message>
    <message>
        <source>In no mean, since their method changed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>因方法改变而未计入平均值：%1。</translation>
    </message>
    <message>
        <source>In no mean, since the machine may have moved them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>因可能受机器影响而未计入平均值：%1。</translation>
    </message>
    <message>
        <source>In no mean, since a run lacks them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>因某次运行缺少而未计入平均值：%1。</translation>
    </message>
    <message>
        <source>%1, less wins</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，越低越好</translation>
    </message>
    <message>
        <source>against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>speed, of the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>速度，相对最快者</translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无结论：%1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>速度的几何平均值，相对于 %1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>速度的几何平均值，相对于最快者</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%n devices compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 个设备对比</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 个驱动</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all layouts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，所有布局</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>lines</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>runs</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 及另外 %n 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 and %3 each lead in %1 of %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 和 %3 各在 %n 项测试中的 %1 项领先。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>The driver has no compiler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动没有编译器。</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>半精度</translation>
    </message>
    <message>
        <source>plain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>CLBlast 1.4 or later is not installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未安装 CLBlast 1.4 或更高版本。</translation>
    </message>
    <message>
        <source>dp4a instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dp4a 指令</translation>
    </message>
    <message>
        <source>built-in function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内置函数</translation>
    </message>
    <message>
        <source>plain arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>普通运算</translation>
    </message>
    <message>
        <source>plain arithmetic on vectors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向量上的普通运算</translation>
    </message>
    <message>
        <source>The driver&apos;s event times were never written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动从未写入事件时间。</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run backwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的事件时间在倒退。</translation>
    </message>
    <message>
        <source>The driver&apos;s event times stand still.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的事件时间停滞不前。</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run faster than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的事件时间比主机时钟走得快。</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run slower than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的事件时间比主机时钟走得慢。</translation>
    </message>
    <message>
        <source>asynchronous copies</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>异步复制</translation>
    </message>
    <message>
        <source>packed panels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打包条带</translation>
    </message>
    <message>
        <source>Image support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图像支持</translation>
    </message>
    <message>
        <source>64-bit arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>64 位运算</translation>
    </message>
    <message>
        <source>Matrix units are reached through inline PTX, which only NVIDIA&apos;s driver takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>矩阵单元需通过内联 PTX 访问，而只有 NVIDIA 的驱动接受它。</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.0 or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些指令需要 8.0 或更高的计算能力。</translation>
    </message>
    <message>
        <source>The host ran out of memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机内存不足。</translation>
    </message>
    <message>
        <source>1 chain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 条链</translation>
    </message>
    <message>
        <source>The device has too little memory for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备内存不足以容纳此大小。</translation>
    </message>
    <message>
        <source>the shape or size of an earlier pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先前一轮的变体或大小</translation>
    </message>
    <message>
        <source>The device&apos;s work-groups or local memory are too small.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备的工作组或局部内存太小。</translation>
    </message>
    <message>
        <source>The device is too slow or too small for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对此大小而言，设备太慢或太小。</translation>
    </message>
    <message>
        <source>a larger size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更大的规模</translation>
    </message>
    <message>
        <source>Another clgauge was measuring when this run began, and may have slowed it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此次运行开始时另一个 clgauge 正在测量，可能拖慢了它。</translation>
    </message>
    <message>
        <source>The machine went down, or clgauge was killed, during this test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此测试期间机器宕机，或 clgauge 被强制终止。</translation>
    </message>
    <message>
        <source>This is not advertised by the driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动未声明支持此项，尝试后也不可用。</translation>
    </message>
    <message>
        <source>The device could not be opened.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法打开设备。</translation>
    </message>
    <message>
        <source>during the test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在测试期间</translation>
    </message>
    <message>
        <source>while the device was being opened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在打开设备时</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法启动 clgauge-runner。</translation>
    </message>
    <message>
        <source>The text has no whole figure here: clpeak hung, was stopped or was cut off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本在此处没有完整的数字：clpeak 卡住、被停止或被截断。</translation>
    </message>
    <message>
        <source>The XML file does not hold the log.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML 文件不含日志。</translation>
    </message>
    <message>
        <source>The XML file does not say which error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML 文件未说明是哪种错误。</translation>
    </message>
    <message>
        <source>The text names no device, so it may be of ViennaCL&apos;s CPU or CUDA build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本未指明设备，因此可能来自 ViennaCL 的 CPU 或 CUDA 版本。</translation>
    </message>
    <message>
        <source>The driver crashed with %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动%2因 %1 崩溃。</translation>
    </message>
    <message>
        <source>The driver exited with status %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动%2以状态 %1 退出。</translation>
    </message>
    <message>
        <source>The driver made no progress for %1 s %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动%2有 %1 秒毫无进展。</translation>
    </message>
    <message>
        <source>in kernel %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在内核 %1 中</translation>
    </message>
    <message>
        <source>while building %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在构建 %1 时</translation>
    </message>
    <message>
        <source>Given up: the device failed to open %1 times in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已放弃：设备连续 %1 次无法打开。</translation>
    </message>
    <message>
        <source>Given up: the driver failed in %1 kinds of test in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已放弃：驱动连续在 %1 类测试中失败。</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动不再列出 %1。</translation>
    </message>
    <message>
        <source>Building %1 failed with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>构建 %1 失败：%2。</translation>
    </message>
    <message>
        <source>%1 could not build its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 无法构建其内核。</translation>
    </message>
    <message>
        <source>%1 failed with CLBlast&apos;s status %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 失败，CLBlast 状态为 %2。</translation>
    </message>
    <message>
        <source>At %1[%2] of %3: expected %4, found %5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在 %1[%2]（共 %3）：应为 %4，实为 %5。</translation>
    </message>
    <message>
        <source>The device finds a wrong value near %1[%2], but not the host.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备在 %1[%2] 附近发现错误值，但主机没有。</translation>
    </message>
    <message>
        <source>%1 is not offered by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此驱动不提供%1。</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此驱动未声明支持%1。</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此驱动未声明支持%1，尝试后也不可用。</translation>
    </message>
    <message>
        <source>%1 is advertised, but does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已声明支持%1，但无法构建。</translation>
    </message>
    <message>
        <source>The shape was &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变体为“%1”。</translation>
    </message>
    <message>
        <source>The driver does not build the shape &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动无法构建变体“%1”。</translation>
    </message>
    <message>
        <source>The driver refused the shape &quot;%1&quot; (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动拒绝了变体“%1”（%2），因此改用另一个。</translation>
    </message>
    <message>
        <source>The driver refused %1 (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动拒绝了%1（%2），因此改用另一个。</translation>
    </message>
    <message>
        <source>The driver refused a profiling queue, which no other test needs: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动拒绝了性能分析队列（其他测试不需要它）：%1。</translation>
    </message>
    <message>
        <source>Of %1 launches that took %2 ns on the host&apos;s clock, the first has &quot;%3&quot;, and the last &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 次启动按主机时钟共用 %2 ns，第一次为“%3”，最后一次为“%4”。</translation>
    </message>
    <message>
        <source>%1 bytes arrived in %2 us, faster than memory can be copied: the driver shares the memory, or copies it later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 字节在 %2 µs 内到达，比内存复制还快：驱动共享了内存，或稍后才复制。</translation>
    </message>
    <message>
        <source>Printed as %1: nothing was copied, so this is no speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打印值为 %1：没有复制任何数据，因此这不是速度。</translation>
    </message>
    <message>
        <source>Printed as %1, which cannot be a true measurement.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打印值为 %1，这不可能是真实的测量值。</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>Failed with %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每组 %1</translation>
    </message>
    <message>
        <source>%1 bytes a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每工作项 %1 字节</translation>
    </message>
    <message>
        <source>%1 vectors a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每工作项 %1 个向量</translation>
    </message>
    <message>
        <source>%1x%2 a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每工作项 %1x%2</translation>
    </message>
    <message>
        <source>%1 columns a group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每组 %1 列</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 分块</translation>
    </message>
    <message>
        <source>%1 stages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>%1 chains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 条链</translation>
    </message>
    <message>
        <source>%1 of float%2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 个 float%2</translation>
    </message>
    <message>
        <source>%1-byte reads</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 字节读取</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>否</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加速器</translation>
    </message>
    <message>
        <source>custom</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>定制</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只读</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读写</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>专用</translation>
    </message>
    <message>
        <source>Global</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全局</translation>
    </message>
    <message>
        <source>denormals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>非规格化数</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无穷大与 NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>就近舍入</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向零舍入</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向无穷大舍入</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>融合乘加</translation>
    </message>
    <message>
        <source>in software</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>软件实现</translation>
    </message>
    <message>
        <source>correctly rounded divide and sqrt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正确舍入的除法与平方根</translation>
    </message>
    <message>
        <source>out of order</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>乱序</translation>
    </message>
    <message>
        <source>profiling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备端</translation>
    </message>
    <message>
        <source>default on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备端默认</translation>
    </message>
    <message>
        <source>OpenCL kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL 内核</translation>
    </message>
    <message>
        <source>native kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原生内核</translation>
    </message>
    <message>
        <source>coarse-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粗粒度缓冲区</translation>
    </message>
    <message>
        <source>fine-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>细粒度缓冲区</translation>
    </message>
    <message>
        <source>fine-grained system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>细粒度系统内存</translation>
    </message>
    <message>
        <source>atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>宽松</translation>
    </message>
    <message>
        <source>acquire and release</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>获取与释放</translation>
    </message>
    <message>
        <source>sequentially consistent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>顺序一致</translation>
    </message>
    <message>
        <source>work-item scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工作项范围</translation>
    </message>
    <message>
        <source>work-group scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工作组范围</translation>
    </message>
    <message>
        <source>device scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备范围</translation>
    </message>
    <message>
        <source>all-devices scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有设备范围</translation>
    </message>
    <message>
        <source>supported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>支持</translation>
    </message>
    <message>
        <source>replaceable default queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可替换的默认队列</translation>
    </message>
    <message>
        <source>4 × 8 bits packed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4 × 8 位打包</translation>
    </message>
    <message>
        <source>The test against CL_KERNEL_WORK_GROUP_SIZE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对 CL_KERNEL_WORK_GROUP_SIZE 的检查</translation>
    </message>
    <message>
        <source>An enqueued command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>队列中的命令</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>The driver made up nearly all of its event times, as two ticks of its timer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的事件时间几乎全是编造的，均为其计时器的两个计数。</translation>
    </message>
    <message>
        <source>Printed as 0.00: vkpeak did not measure it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打印值为 0.00：vkpeak 未测量此项。</translation>
    </message>
    <message>
        <source>The limit on the size of files (ulimit -f) ended the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件大小限制（ulimit -f）终止了驱动。</translation>
    </message>
    <message>
        <source>%1 is too large to keep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 太大，无法保留。</translation>
    </message>
    <message>
        <source>Some code arrived damaged, and was not kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>部分代码到达时已损坏，未予保留。</translation>
    </message>
    <message>
        <source>Some code could not be written to %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>部分代码无法写入 %1。</translation>
    </message>
    <message>
        <source>Some code was not kept, since its %1 MiB are full. Deleting old runs makes room.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>部分代码未予保留，因为其 %1 MiB 空间已满。删除旧的运行可以腾出空间。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>There is no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有这项测试。</translation>
    </message>
    <message>
        <source>Sub-group support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子组支持</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has never been tried on this kind of card. It failed, and was left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变体“%1”从未在此类显卡上试过。它失败了，已被略过。</translation>
    </message>
    <message>
        <source>It crashed, hung or lost the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它崩溃、挂起或丢失了设备。</translation>
    </message>
    <message>
        <source>%1 in pairs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（成对）</translation>
    </message>
    <message>
        <source>one factor for all pairs of lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有通道对共用一个因子</translation>
    </message>
    <message>
        <source>%1 weights widened once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 个只扩展一次的权重</translation>
    </message>
    <message>
        <source>v_dot4 instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>v_dot4 指令</translation>
    </message>
    <message>
        <source>a vector of bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字节向量</translation>
    </message>
    <message>
        <source>few registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>少量寄存器</translation>
    </message>
    <message>
        <source>an address for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个通道一个地址</translation>
    </message>
    <message>
        <source>in 16-bit lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用 16 位通道</translation>
    </message>
    <message>
        <source>loads ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提前加载</translation>
    </message>
    <message>
        <source>Device memory that the host can map</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主机可映射的设备内存</translation>
    </message>
    <message>
        <source>A product of matrices of %1 with sums of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 矩阵的乘积（以 %2 累加）</translation>
    </message>
    <message>
        <source>This build of clgauge lacks the test: its glslang or Vulkan headers were too old.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此 clgauge 构建不含该测试：其 glslang 或 Vulkan 头文件太旧。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，输入 %2</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：应为 %2，实为 %3。</translation>
    </message>
    <message>
        <source>No error is allowed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不允许有误差。</translation>
    </message>
    <message>
        <source>That is %1 ulp off, and the limit is %2 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>误差为 %1 ulp，上限为 %2 ulp。</translation>
    </message>
    <message>
        <source>The limit is %1 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上限为 %1 ulp。</translation>
    </message>
    <message>
        <source>The limit is ±%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上限为 ±%1。</translation>
    </message>
    <message>
        <source>%1 does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 无法编译。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Failing functions (%1 of %2): %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>出错的函数（%2 个中的 %1 个）：%3</translation>
    </message>
    <message>
        <source>Functions checked until then: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此前已检查的函数：%1。</translation>
    </message>
    <message>
        <source>The run&apos;s journal is damaged, first at line %1. Readings known to be lost: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行的记录日志已损坏，首处在第 %1 行。已知丢失的读数：%2。</translation>
    </message>
    <message>
        <source>This reading was lost with a damaged line of the run&apos;s journal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此读数随运行记录日志中损坏的一行而丢失。</translation>
    </message>
    <message>
        <source>Other programs held %1 MiB of the card&apos;s memory, and left too little.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他程序占用了 %1 MiB 显存，剩余太少。</translation>
    </message>
    <message>
        <source>There was no room for temporary files, so this says nothing of the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有存放临时文件的空间，因此这与驱动无关。</translation>
    </message>
    <message>
        <source>Something ended the test with %1, as the system does when memory runs out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试被 %1 终止，系统在内存耗尽时就会这样做。</translation>
    </message>
    <message>
        <source>The driver was replaced after the devices were listed. The run ends here, so that it holds no reading of another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列出设备之后驱动被替换了。运行到此结束，以免混入另一个驱动的读数。</translation>
    </message>
    <message>
        <source>The card has no matrix units. Its driver only imitates them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该显卡没有矩阵单元，驱动只是在模拟。</translation>
    </message>
    <message>
        <source>The driver offers one queue, so it cannot copy both ways at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动只提供一个队列，无法同时双向复制。</translation>
    </message>
    <message>
        <source>addends for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个通道各自的加数</translation>
    </message>
    <message>
        <source>loaded operands</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>载入的操作数</translation>
    </message>
    <message>
        <source>Piece %1, byte %2: expected %3, found %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 块，字节 %2：应为 %3，实为 %4。</translation>
    </message>
    <message>
        <source>Of %1 work-groups, only %2 ran.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 个工作组中只运行了 %2 个。</translation>
    </message>
    <message>
        <source>The check on the device missed an error that was planted to try it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备上的校验漏掉了一个特意植入的错误。</translation>
    </message>
    <message>
        <source>Wrong results: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误结果：%1。</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序被 %1 终止。</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序以状态 %1 退出。</translation>
    </message>
    <message>
        <source>The program had not ended after %1 s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序在 %1 秒后仍未结束。</translation>
    </message>
    <message>
        <source>The program could not be started: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法启动程序：%1。</translation>
    </message>
    <message>
        <source>The program opened the driver, but gave this device no work. It may have fallen back to the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序打开了驱动，却没有给此设备任何工作。它可能退回到了 CPU。</translation>
    </message>
    <message>
        <source>The program ran on %1 instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序实际运行在 %1 上。</translation>
    </message>
    <message>
        <source>The program uses %1, so measure it under such a driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序使用 %1，请在相应的驱动下测量。</translation>
    </message>
    <message>
        <source>The program did not use this device under this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序没有通过此驱动使用此设备。</translation>
    </message>
    <message>
        <source>The program did not write the file that is to be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序没有写出要校验的文件。</translation>
    </message>
    <message>
        <source>The program or its libraries changed during the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序或其库在运行期间发生了改变。</translation>
    </message>
    <message>
        <source>Skipped, since they have not been added on this computer: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未在这台计算机上添加，已跳过：%1。</translation>
    </message>
    <message>
        <source>The figure is not in the output.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输出中没有该指标。</translation>
    </message>
    <message>
        <source>It has no rows of kernels: it uses another API, such as CUDA or HIP, or a loader without layers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有内核行：它使用 CUDA、HIP 等其他 API，或不支持层的加载器。</translation>
    </message>
    <message>
        <source>Whether it used this card could not be told.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法判断它是否使用了这张显卡。</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since the driver gives no true times for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有内核行，因为驱动给不出真实的内核时间。</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it failed with the layer that times them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有内核行，因为加载计时层后它运行失败。</translation>
    </message>
    <message>
        <source>Its %1 shortest kernels have no rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>耗时最短的 %1 个内核没有列出。</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it launched none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有内核行，因为它没有启动任何内核。</translation>
    </message>
    <message>
        <source>random fractions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>随机小数</translation>
    </message>
    <message>
        <source>a factor for each work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个工作项一个因子</translation>
    </message>
    <message>
        <source>in 32-bit registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用 32 位寄存器</translation>
    </message>
    <message>
        <source>column by column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>逐列</translation>
    </message>
    <message>
        <source>moved as words</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按字搬运</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.9 and driver 550, or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些指令需要计算能力 8.9 和驱动 550 或更高。</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>GitHub or GitLab</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GitHub 或 GitLab</translation>
    </message>
    <message>
        <source>Paste the picture and the text into a comment, and attach the run files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将图片和文本粘贴到评论中，并附上运行文件。</translation>
    </message>
    <message>
        <source>Discourse forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discourse 论坛</translation>
    </message>
    <message>
        <source>Paste both. A new member may post one picture, and no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两者都粘贴。新成员只能发一张图片，不能发文件。</translation>
    </message>
    <message>
        <source>Reddit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reddit</translation>
    </message>
    <message>
        <source>Switch to the Markdown editor before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴文本前，请切换到 Markdown 编辑器。</translation>
    </message>
    <message>
        <source>Discord</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discord</translation>
    </message>
    <message>
        <source>Paste both. The text fits into one message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两者都粘贴。文本可放入一条消息。</translation>
    </message>
    <message>
        <source>phpBB or other BBCode forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>phpBB 或其他 BBCode 论坛</translation>
    </message>
    <message>
        <source>Paste the text, and attach the saved picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴文本，并附上保存的图片。</translation>
    </message>
    <message>
        <source>XenForo forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XenForo 论坛</translation>
    </message>
    <message>
        <source>Switch the editor to BB code before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴文本前，请将编辑器切换到 BB 代码模式。</translation>
    </message>
    <message>
        <source>vBulletin forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vBulletin 论坛</translation>
    </message>
    <message>
        <source>Switch the editor to source mode before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴文本前，请将编辑器切换到源代码模式。</translation>
    </message>
    <message>
        <source>Mailing list or Bugzilla</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>邮件列表或 Bugzilla</translation>
    </message>
    <message>
        <source>Plain ASCII in 72 columns, and a smaller picture to attach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>72 列纯 ASCII 文本，以及一张较小的附件图片。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>网页</translation>
    </message>
    <message>
        <source>One HTML file that holds the picture too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单个 HTML 文件，内含图片。</translation>
    </message>
    <message>
        <source>Spreadsheet or slides</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电子表格或幻灯片</translation>
    </message>
    <message>
        <source>CSV with every row, and a larger picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>包含所有行的 CSV，以及一张较大的图片。</translation>
    </message>
    <message>
        <source>Script</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>脚本</translation>
    </message>
    <message>
        <source>JSON with every row, and the same fields as the CSV.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>包含所有行的 JSON，字段与 CSV 相同。</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>No date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无日期</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试</numerusform>
        </translation>
    </message>
    <message>
        <source>Re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复测</translation>
    </message>
    <message>
        <source>not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未保存</translation>
    </message>
    <message>
        <source>being measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已停止</translation>
    </message>
    <message>
        <source>given up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>died</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>意外中断</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>card %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 张卡</translation>
    </message>
    <message>
        <source>The file %1 is damaged. Importing a backup of the run mends it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件 %1 已损坏。导入该运行的备份即可修复。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>A run&apos;s code is not here. It is saved only on the computer that measured it, and in its backups.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此处没有运行的代码。它只保存在进行测量的计算机及其备份中。</translation>
    </message>
    <message>
        <source>The name cannot be saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法将名称保存到 %1。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法创建文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法将 %1 移至回收站：%2。</translation>
    </message>
    <message>
        <source>%1 is one of the saved runs, and is not written over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 是已保存的运行，不会被覆盖。</translation>
    </message>
    <message>
        <source>Another clgauge is working on the run %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一个 clgauge 正在处理运行 %1。</translation>
    </message>
    <message>
        <source>That run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行仍在测量中。</translation>
    </message>
    <message>
        <source>%1 holds more than the run that would replace it, and is left as it is.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的内容多于将要替换它的运行，因此保持不变。</translation>
    </message>
    <message>
        <source>The run is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not written, since it could not be read back. %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未写入 %1，因为写入后将无法读取。%2</translation>
    </message>
    <message>
        <source>The list of programs in %1 is damaged: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 中的程序列表已损坏：%2。</translation>
    </message>
    <message>
        <source>A program&apos;s name is up to 32 Latin letters, digits and hyphens, and &quot;%1&quot; is not.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序名称最多为 32 个拉丁字母、数字和连字符，“%1”不符合。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; that can be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可启动的程序“%1”。</translation>
    </message>
    <message>
        <source>The figure&apos;s pattern must be a regular expression with the number in brackets, such as &quot;fps: ([0-9.]+)&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>指标的模式必须是正则表达式，数字放在括号内，例如“fps: ([0-9.]+)”。</translation>
    </message>
    <message>
        <source>The limit is %1 programs. Remove one first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最多 %1 个程序。请先移除一个。</translation>
    </message>
    <message>
        <source>No program &quot;%1&quot; has been added.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有添加过程序“%1”。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Kernel shape (✓ chosen)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核变体（✓ 已选）</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量点</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传感器</translation>
    </message>
    <message>
        <source>%1 to %2, median %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 至 %2，中位数 %3</translation>
    </message>
    <message>
        <source>%1, pass %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，第 %2 轮：</translation>
    </message>
    <message>
        <source>Pass %1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 轮：</translation>
    </message>
    <message>
        <source>The rest is in the run&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其余内容见运行文件。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Show in the desktop&apos;s &amp;menu</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在应用程序菜单中显示(&amp;M)</translation>
    </message>
    <message>
        <source>Benchmarks OpenCL and Vulkan devices, and shows what a driver change made faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对 OpenCL 和 Vulkan 设备做基准测试，并显示更换驱动后哪些变快、变慢或失效。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. The German, Russian and Chinese texts are model-translated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。德文、俄文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关于 clgauge</translation>
    </message>
    <message>
        <source>Preset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>预设</translation>
    </message>
    <message>
        <source>Each pass measures every ticked test in a fresh process. Verdicts need five passes or more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每一轮都在新进程中测量所有勾选的测试。得出结论至少需要五轮。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴结果(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分享(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy this view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制此视图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Look for &amp;devices again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新查找设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Add driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加驱动(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Check drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>检查驱动(&amp;C)…</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>page</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关于 clgauge(&amp;A)</translation>
    </message>
    <message>
        <source>Where to make the report&apos;s folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择创建报告文件夹的位置</translation>
    </message>
    <message>
        <source>Check drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>检查驱动</translation>
    </message>
    <message>
        <source>Each driver is loaded alone, and then all together, as other programs load them. This text is safe to post.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先单独加载每个驱动，再像其他程序那样全部一起加载。此文本可放心发布。</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在查询驱动…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误报告</translation>
    </message>
    <message>
        <source>&amp;Save bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存错误报告(&amp;S)…</translation>
    </message>
    <message>
        <source>Run a&amp;ll</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全部运行(&amp;L)</translation>
    </message>
    <message>
        <source>Measure the ticked tests on every GPU in turn</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在每个 GPU 上轮流运行已勾选的测试</translation>
    </message>
    <message>
        <source>Saved in %1. Paste this text into your report, and attach %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已保存到 %1。请将此文本粘贴到报告中，并附上 %2。</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs, the system, the code and a program that repeats the test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存会生成一个可作附件的 .zip，内含运行结果、系统信息、代码和一个重现该测试的程序。</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs and the system.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存会生成一个可作附件的 .zip，内含运行结果和系统信息。</translation>
    </message>
    <message>
        <source>It names neither you nor your machine, and clgauge sends nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其中不含您或您电脑的名字，clgauge 也不会发送任何内容。</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open the driver&apos;s &amp;tracker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开驱动的问题跟踪页(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定性(&amp;S)</translation>
    </message>
    <message>
        <source>The driver&apos;s developers will need these files of your program. They may be private work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动开发者会需要你的程序的这些文件。它们可能涉及私有内容。</translation>
    </message>
    <message>
        <source>&amp;Include them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>附上(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>略去(&amp;L)</translation>
    </message>
</context>
<context>
    <name>clgauge::AddDriverDialog</name>
    <message>
        <source>Add driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加驱动</translation>
    </message>
    <message>
        <source>Optional; shown in place of its version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可选；代替版本号显示</translation>
    </message>
    <message>
        <source>Optional; one NAME=VALUE a line, such as RUSTICL_ENABLE=radeonsi</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可选；每行一个 NAME=VALUE，例如 RUSTICL_ENABLE=radeonsi</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Driver:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Measure a second driver beside the installed one, pass by pass. Nothing is installed, and other programs do not see it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将另一个驱动与已安装的驱动逐轮交替测量。不会安装任何东西，其他程序也看不到它。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Variables:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变量(&amp;V)：</translation>
    </message>
    <message>
        <source>An .icd file, a Vulkan manifest, a library or an install prefix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>.icd 文件、Vulkan 清单、库或安装前缀</translation>
    </message>
    <message>
        <source>Drivers (*.icd *.json *.so *.so.*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动 (*.icd *.json *.so *.so.*)</translation>
    </message>
</context>
<context>
    <name>clgauge::BarsDialog</name>
    <message>
        <source>&amp;Sort cards by result, and drivers by version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显卡按结果排序，驱动按版本排序(&amp;S)</translation>
    </message>
    <message>
        <source>Bars</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>条形</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Tick a bar to highlight it. Charts and posts show the names as you type them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>勾选某个条形即可突出显示。图表和帖子会原样显示您输入的名称。</translation>
    </message>
</context>
<context>
    <name>clgauge::CapabilityTree</name>
    <message>
        <source>Capabilities</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备能力</translation>
    </message>
    <message>
        <source>Capability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能力</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>差异</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数值</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Nothing more is known.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有更多信息。</translation>
    </message>
    <message>
        <source>Now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>clgauge::CardQuestion</name>
    <message>
        <source>This &amp;card:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这张显卡(&amp;C)：</translation>
    </message>
    <message>
        <source>Somebody &amp;else&apos;s card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>他人的显卡(&amp;E)</translation>
    </message>
    <message>
        <source>Known card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已知显卡</translation>
    </message>
    <message>
        <source>Its runs are kept apart, and compared with yours card against card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其运行单独保存，并以显卡对显卡的方式与你的比较。</translation>
    </message>
</context>
<context>
    <name>clgauge::CodeView</name>
    <message>
        <source>Facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>信息</translation>
    </message>
    <message>
        <source>Listing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码清单</translation>
    </message>
    <message>
        <source>Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>生成的代码</translation>
    </message>
    <message>
        <source>Write each run&apos;s generated code into a folder, binaries too. It is not anonymized.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将每次运行生成的代码（包括二进制文件）写入文件夹。不会进行匿名化。</translation>
    </message>
    <message>
        <source>Table of the code&apos;s facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码信息表格</translation>
    </message>
    <message>
        <source>Fact</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1 against %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 对比 %2：</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仅显示开头部分。</translation>
    </message>
    <message>
        <source>Its text is the same in both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两者的文本相同。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>差异</translation>
    </message>
    <message>
        <source>Where to make a folder for the code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择创建代码文件夹的位置</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>clgauge::ComparePage</name>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变化</translation>
    </message>
    <message>
        <source>Values</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>数值</translation>
    </message>
    <message>
        <source>Table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取某次运行</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暂无可比较的内容</translation>
    </message>
    <message>
        <source>Pick saved runs in the sidebar or with &quot;Add run&quot;, or make a new run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请在侧栏中或通过“添加运行”选择已保存的运行，或新做一次运行。</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>The selected row&apos;s passes, shapes and log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所选行的轮次、变体和日志</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Table of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果表格</translation>
    </message>
    <message>
        <source>Bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>条形…</translation>
    </message>
    <message>
        <source>Rename or reorder the runs&apos; bars, or highlight one</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重命名或重新排列各次运行的条形，或突出显示其中之一</translation>
    </message>
    <message>
        <source>&amp;Copy this test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制此测试的图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Share this test&apos;s chart…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分享此测试的图表(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rename, reorder or highlight bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重命名、排序或突出显示条形(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>clgauge::CorrectionForm</name>
    <message>
        <source>Year-month-day, if you know it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>年-月-日（如果知道）</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动(&amp;R)</translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日期(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标签(&amp;L)</translation>
    </message>
    <message>
        <source>This output of %1 names no driver. Which one was it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的这份输出未注明驱动。用的是哪一个？</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量于</translation>
    </message>
</context>
<context>
    <name>clgauge::CountBar</name>
    <message>
        <source>Counts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计数</translation>
    </message>
    <message>
        <source>Show all rows again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新显示所有行</translation>
    </message>
    <message>
        <source>Show only these: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仅显示：%1</translation>
    </message>
</context>
<context>
    <name>clgauge::DeviceChooser</name>
    <message>
        <source>Measure in turn:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>交替测量：</translation>
    </message>
    <message>
        <source>added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已添加</translation>
    </message>
</context>
<context>
    <name>clgauge::DevicePage</name>
    <message>
        <source>Differences &amp;only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仅显示差异(&amp;O)</translation>
    </message>
    <message>
        <source>Search capabilities and extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索能力和扩展</translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用于比较的运行</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>Pick a device or a saved run from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请从左侧列表中选择设备或已保存的运行。</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在向驱动查询设备…</translation>
    </message>
    <message>
        <source>As the driver reports it now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动当前报告的信息</translation>
    </message>
    <message>
        <source>As saved with the run of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>随 %1 的运行保存的信息</translation>
    </message>
    <message>
        <source>As far as the imported text tells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导入文本中提供的信息</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>clgauge::EmptyState</name>
    <message>
        <source>Run now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>尚无运行</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: the old driver cannot be measured afterwards. Run again after the update, and this page shows what got faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请在下次更新驱动之前先运行一次：更新后就无法再测量旧驱动了。更新后再运行一次，本页会显示哪些变快、变慢或失效。</translation>
    </message>
</context>
<context>
    <name>clgauge::FindingView</name>
    <message>
        <source>What the driver said</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动的输出</translation>
    </message>
    <message>
        <source>Look &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新查找(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>What to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>处理方法</translation>
    </message>
</context>
<context>
    <name>clgauge::FoundRuns</name>
    <message>
        <source>unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未知设备</translation>
    </message>
    <message>
        <source>%1 (%2 failed)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1（%2 项失败）</translation>
    </message>
    <message>
        <source>Already saved (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已保存过（%1）</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具</translation>
    </message>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标签</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>clgauge::HealthBanner</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日志和错误报告(&amp;L)…</translation>
    </message>
    <message>
        <source>Test s&amp;tability…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试稳定性(&amp;T)…</translation>
    </message>
    <message>
        <source>This run was short and touched little memory. A stability test fills the card and heats it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这次运行很短，只用到少量显存。稳定性测试会填满显存并让显卡升温。</translation>
    </message>
</context>
<context>
    <name>clgauge::HeatMapView</name>
    <message>
        <source>Heat map of tests against drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试与驱动的热图</translation>
    </message>
    <message>
        <source>Up and Down move between tests, and Enter opens one over time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上下键在测试间移动，回车键打开其历史。</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryModel</name>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无变化</translation>
    </message>
    <message>
        <source>%1, recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，已恢复</translation>
    </message>
    <message>
        <source>%1, still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1，仍较差</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryPage</name>
    <message>
        <source>No runs of this device yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此设备尚无运行</translation>
    </message>
    <message>
        <source>Each driver adds a column here, so that you can see which one changed a result. Run once now, before your next update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每个驱动会在此添加一列，以便查看是哪个驱动改变了结果。请在下次更新前先运行一次。</translation>
    </message>
    <message>
        <source>Click a test to see it over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击测试可查看其随时间的变化</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryView</name>
    <message>
        <source>Chart of the test over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试随时间变化的图表</translation>
    </message>
    <message>
        <source>Left and Right move between runs, and Space picks one. The table has the same runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>左右方向键在运行之间移动，空格键选择。表格中有相同的运行。</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportDialog</name>
    <message>
        <source>Left &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过(&amp;O)</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导入</translation>
    </message>
    <message>
        <source>Runs found</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>找到的运行</translation>
    </message>
    <message>
        <source>Left out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已略过</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Add folder…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Results of the selected run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所选运行的结果</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Runs found: %1. Select one or more to correct them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>找到 %1 次运行。选择一项或多项即可更正。</translation>
    </message>
    <message>
        <source>Nothing could be imported. The reason is below.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可导入的内容，原因见下方。</translation>
    </message>
    <message>
        <source>Paste or drop the output of clpeak, vkpeak, OpenCL-Benchmark or ViennaCL, or clgauge&apos;s run files. Quote marks and the text around it do no harm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴或拖入 clpeak、vkpeak、OpenCL-Benchmark、ViennaCL 的输出，或 clgauge 的运行文件。引用符号和前后的文字不会造成影响。</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportReader</name>
    <message>
        <source>Pasted text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴的文本</translation>
    </message>
</context>
<context>
    <name>clgauge::Library</name>
    <message>
        <source>That run is no longer among the saved ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>该运行已不在保存列表中。</translation>
    </message>
</context>
<context>
    <name>clgauge::LikeForLikeDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Measuring with clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用 clpeak 测量</translation>
    </message>
    <message>
        <source>clpeak is measuring %1. This can take some minutes; Stop keeps what it has measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak 正在测量 %1，可能需要几分钟；“停止”会保留已测得的结果。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>进度</translation>
    </message>
    <message>
        <source>clpeak&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak 的输出</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>clgauge::MainWindow</name>
    <message>
        <source>Copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>There is nothing here to copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这里没有可复制的内容。</translation>
    </message>
    <message>
        <source>%1% – clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1% – clgauge</translation>
    </message>
    <message>
        <source>Measure the ticked tests (Ctrl+R)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量勾选的测试 (Ctrl+R)</translation>
    </message>
    <message>
        <source>A run could not be saved. Close and lose it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有一次运行未能保存。仍要关闭并丢弃它吗？</translation>
    </message>
</context>
<context>
    <name>clgauge::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>clgauge::NotesView</name>
    <message>
        <source>Show less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收起</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <comment>notes</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>显示另外 %n 条</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>clgauge::Notices</name>
    <message>
        <source>This run is not saved, and will be lost when clgauge closes. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此运行尚未保存，关闭 clgauge 后将丢失。%1</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的一次运行在测试 %2 期间意外中断：机器宕机，或 clgauge 被终止。已测得的结果仍保留。</translation>
    </message>
    <message>
        <source>A run of %1 died between two tests. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的一次运行在两项测试之间意外中断。已测得的结果仍保留。</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跳过它并继续</translation>
    </message>
    <message>
        <source>Go on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 has a new build of driver %2 since its last run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自上次运行以来，%1 的驱动 %2 换成了新的构建。</translation>
    </message>
    <message>
        <source>%1 has a new driver since its last run: %2, after %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自上次运行以来，%1 换了新驱动：%2（原为 %3）。</translation>
    </message>
    <message>
        <source>Run the same tests and compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行相同测试并比较</translation>
    </message>
    <message>
        <source>This baseline is a clpeak log, and clgauge measures differently. For like with like, run clpeak on the present driver, %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此基线是 clpeak 日志，而 clgauge 的测量方式不同。如需同类比较，请在当前驱动 %1 上运行 clpeak。</translation>
    </message>
    <message>
        <source>Run clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行 clpeak</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另外还发现 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>What to do…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>处理方法…</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: afterwards, the old driver can no longer be measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请在下次更新驱动之前先运行一次：更新后就无法再测量旧驱动了。</translation>
    </message>
    <message>
        <source>Driver %1 has only a Quick run, which cannot tell a change from noise. Make a Standard run while this driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>驱动 %1 只有快速运行，无法区分变化与噪声。请趁此驱动仍在时做一次标准运行。</translation>
    </message>
    <message>
        <source>Run Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>进行标准运行</translation>
    </message>
    <message>
        <source>Left out, that test counts as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>若跳过，该测试计为崩溃。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重试该测试</translation>
    </message>
    <message>
        <source>This run is not being saved. %1 Measuring goes on, and saving is tried again after each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此运行未被保存。%1 测量将继续，每项测试后都会再次尝试保存。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重试</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 的一次运行未能完整保存。磁盘可能已满。</translation>
    </message>
    <message>
        <source>The run begins when they have finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它们结束后，运行即开始。</translation>
    </message>
    <message numerus="yes">
        <source>That can leave verdicts unclear. Without an answer, the run begins within %n second(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>这可能使结论不明确。若不作答，运行将在 %n 秒内开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>等待它们结束</translation>
    </message>
    <message>
        <source>Measure anyway</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仍然测量</translation>
    </message>
</context>
<context>
    <name>clgauge::Pages</name>
    <message>
        <source>Pages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>页面</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>比较</translation>
    </message>
    <message>
        <source>History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>历史</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定性</translation>
    </message>
</context>
<context>
    <name>clgauge::PassesView</name>
    <message>
        <source>Chart of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各轮结果图表</translation>
    </message>
    <message>
        <source>Pass %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 轮：%2</translation>
    </message>
</context>
<context>
    <name>clgauge::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片预览</translation>
    </message>
    <message>
        <source>Drag the picture into a browser, a mail or a folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可将图片拖到浏览器、邮件或文件夹中。</translation>
    </message>
</context>
<context>
    <name>clgauge::ProgramDialog</name>
    <message>
        <source>&amp;Lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>越低越好(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>试运行(&amp;T)</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Add program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>It is measured like any test, kernel by kernel. It must end by itself. Its command and output are never shared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它会像其他测试一样被逐个内核地测量。它必须能自行结束。其命令和输出绝不会被分享。</translation>
    </message>
    <message>
        <source>Its output will appear here. Click a figure in it to measure that too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其输出会显示在这里。点击其中的数字即可一并测量。</translation>
    </message>
    <message>
        <source>Optional; those of llama-bench and hashcat are found unasked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可选；llama-bench 和 hashcat 的指标会自动识别</translation>
    </message>
    <message>
        <source>Optional; a file that it writes, or - for what it prints</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可选；它写出的文件，或用 - 表示它打印的内容</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令(&amp;C)：</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件夹(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Figure:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>指标(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Same output:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>相同输出(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在 %1 上运行…</translation>
    </message>
    <message>
        <source>It ran on %1, and took %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它在 %1 上运行，用时 %2。</translation>
    </message>
    <message>
        <source>Kernels: %1. The longest: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核：%1 个。耗时最长的：%2。</translation>
    </message>
    <message>
        <source>Figures: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>指标：%1。</translation>
    </message>
    <message>
        <source>There is a program &quot;%1&quot; already. Choose another name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已有名为“%1”的程序。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>clgauge::ReportView</name>
    <message>
        <source>Chart of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果图表</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultPage</name>
    <message>
        <source>No result yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>After a run, this page says whether the device is well, and how near it comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行之后，此页会说明设备是否正常，以及有多接近其峰值。</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取某次运行</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultView</name>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>clgauge::RowDetail</name>
    <message>
        <source>Re-test changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复测变化项</translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>错误报告…</translation>
    </message>
    <message>
        <source>As table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示为表格</translation>
    </message>
    <message>
        <source>About the selected test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关于所选测试</translation>
    </message>
    <message>
        <source>Make a separate Thorough run of the tests that are changed or unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对有变化或不明确的测试单独做一次详尽运行</translation>
    </message>
    <message>
        <source>Write up this test for the driver&apos;s developers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为驱动开发者整理此测试的报告</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日志</translation>
    </message>
    <message>
        <source>Table of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各轮结果表格</translation>
    </message>
    <message>
        <source>Table of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传感器表格</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Table of the kernel shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内核变体表格</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变体</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量点</translation>
    </message>
    <message>
        <source>With %1 confidence, %2. Changes under %3 do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>置信度 %1 下为 %2。小于 %3 的变化不予计入。</translation>
    </message>
    <message>
        <source>%1 of the theoretical peak of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>达到理论峰值 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代码</translation>
    </message>
    <message>
        <source>Functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>函数</translation>
    </message>
    <message>
        <source>None of these runs&apos; cards is here with its driver, so nothing can be tested again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些运行所用的显卡及其驱动都不在本机，因此无法重新测试</translation>
    </message>
</context>
<context>
    <name>clgauge::RowPicker</name>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索行</translation>
    </message>
    <message>
        <source>All</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所选行</translation>
    </message>
</context>
<context>
    <name>clgauge::RunBar</name>
    <message>
        <source>Add run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Compare up to %1 runs. Each is compared with the first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最多比较 %1 次运行，均与第一次比较。</translation>
    </message>
    <message>
        <source>Take this run out of the comparison</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>将此运行移出比较</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Swap the two runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>交换这两次运行</translation>
    </message>
    <message>
        <source>For another run, add any and change it in its box</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要选其他运行，请先添加任意一个，再在其下拉框中更改</translation>
    </message>
</context>
<context>
    <name>clgauge::RunController</name>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>另一次运行正在进行。请等待其结束，或将其停止。</translation>
    </message>
    <message>
        <source>None of these tests is one that clgauge measures.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这些测试都不是 clgauge 能测量的。</translation>
    </message>
</context>
<context>
    <name>clgauge::RunPage</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日志和错误报告(&amp;L)…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>进度</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在向驱动查询设备…</translation>
    </message>
    <message>
        <source>There is no device to measure. Devices ▸ Check drivers says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可测量的设备。原因请见“设备 ▸ 检查驱动”。</translation>
    </message>
    <message>
        <source>To measure, pick a device that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要进行测量，请从左侧列表中选择当前存在的设备。</translation>
    </message>
    <message>
        <source>Tick a driver to measure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请勾选要测量的驱动。</translation>
    </message>
    <message>
        <source>Tick at least one test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请至少勾选一项测试。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Leave the machine alone while it is measured. Stop keeps what has been measured so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量期间请勿使用本机。“停止”会保留已测得的结果。</translation>
    </message>
    <message>
        <source>The theoretical peak is %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>理论峰值为 %1。</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未完成</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s), about %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 项测试，约 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring under %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在 %1 下测量</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Press Run. Each result is checked before its time counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请点击“运行”。每个结果都先经校验，其时间才会计入。</translation>
    </message>
    <message>
        <source>Add &amp;program…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>添加程序(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Change or remove…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更改或移除(&amp;C)…</translation>
    </message>
    <message>
        <source>Measure a program of your own like any test, kernel by kernel.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>像其他测试一样逐个内核地测量你自己的程序。</translation>
    </message>
    <message>
        <source>Compiling the kernels…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在编译内核…</translation>
    </message>
</context>
<context>
    <name>clgauge::SensorView</name>
    <message>
        <source>Chart of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传感器图表</translation>
    </message>
</context>
<context>
    <name>clgauge::ShareDialog</name>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分享</translation>
    </message>
    <message>
        <source>Preview of the text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本预览</translation>
    </message>
    <message>
        <source>Save run &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存运行文件(&amp;F)…</translation>
    </message>
    <message>
        <source>A reader can drop these on their own clgauge, to compare with their card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读者可将这些文件拖入自己的 clgauge，与自己的显卡比较。</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy &amp;text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制文本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your user name, host name and serial numbers are left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不会包含您的用户名、主机名和序列号。</translation>
    </message>
    <message>
        <source>PNG, %1 × %2 pixels, %3. Drag it out, or copy it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PNG，%1 × %2 像素，%3。可拖出或复制。</translation>
    </message>
    <message>
        <source>Such forums often take no more than %1: choose fewer rows or a smaller width.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此类论坛通常限制在 %1 以内：请减少行数或宽度。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本已复制到剪贴板。</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>PDF picture (*.pdf)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PDF 图片 (*.pdf)</translation>
    </message>
    <message>
        <source>Text for this destination (*.%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>适用于此目标的文本 (*.%1)</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Save run files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存运行文件</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n run file(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已将 %n 个运行文件保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>One moment…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Save &amp;all charts…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存所有图表(&amp;A)…</translation>
    </message>
    <message>
        <source>A picture for each test, and their figures as a CSV file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每项测试一张图片，数值另存为 CSV 文件。</translation>
    </message>
    <message>
        <source>The text has %L1 characters, and such a site may take only %L2. Choose fewer rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文本有 %L1 个字符，而此类网站可能只接受 %L2 个。请少选几行。</translation>
    </message>
    <message>
        <source>Save all charts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存所有图表</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n chart(s) and their figures in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已将 %n 张图表及其数值保存到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::ShareForm</name>
    <message>
        <source>Dar&amp;k background</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深色背景(&amp;K)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可选</translation>
    </message>
    <message>
        <source> pixels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>目标(&amp;D)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>Tit&amp;le</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>行(&amp;R)</translation>
    </message>
    <message>
        <source>Picture&apos;s &amp;width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>Card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Full picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>完整图片</translation>
    </message>
    <message>
        <source>Names of progra&amp;ms and kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>程序和内核的名称(&amp;M)</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>A chart for each test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每项测试一张图表</translation>
    </message>
    <message>
        <source>One test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单项测试的图表</translation>
    </message>
</context>
<context>
    <name>clgauge::Sidebar</name>
    <message>
        <source>Devices and saved runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设备和已保存的运行</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarActions</name>
    <message>
        <source>&amp;Open in Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在“比较”中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标签(&amp;L)…</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标签</translation>
    </message>
    <message>
        <source>A label for this run, such as &quot;before the update&quot;:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此运行的标签，例如“更新前”：</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所属设备(&amp;B)</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移至回收站(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Name driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命名驱动(&amp;N)…</translation>
    </message>
    <message>
        <source>Name driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命名驱动</translation>
    </message>
    <message>
        <source>A name to show in place of this driver&apos;s version:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>代替此驱动版本号显示的名称：</translation>
    </message>
    <message>
        <source>&amp;Remove added driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移除已添加的驱动(&amp;R)</translation>
    </message>
    <message>
        <source>Save run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>clgauge runs (*.json)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 运行 (*.json)</translation>
    </message>
    <message>
        <source>A device of its &amp;own</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单独的设备(&amp;O)</translation>
    </message>
    <message>
        <source>Whichever &amp;matches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自动匹配(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Undo deletion</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) moved to the trash. Ctrl+Z undoes that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已将 %n 次运行移到回收站。按 Ctrl+Z 可撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename &amp;device…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重命名设备(&amp;D)…</translation>
    </message>
    <message>
        <source>Remove de&amp;vice…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移除设备(&amp;V)…</translation>
    </message>
    <message numerus="yes">
        <source>A folder for %n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>用于保存 %n 次运行的文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已将 %n 次运行保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重命名设备</translation>
    </message>
    <message>
        <source>Remove device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移除设备</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n run(s) of %1 to the trash?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>将 %1 的 %n 次运行移至回收站？</numerusform>
        </translation>
    </message>
    <message>
        <source>The device stays in the list for as long as it is present.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只要设备仍然存在，就会保留在列表中。</translation>
    </message>
    <message>
        <source>The new name is shown only in this window, not in what you share.
Leave it empty to use the original name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新名称仅显示在此窗口中，不会出现在分享的内容里。
留空则使用原名。</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarModel</name>
    <message>
        <source>No OpenCL driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无 OpenCL 驱动</translation>
    </message>
    <message>
        <source>not present</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不在本机</translation>
    </message>
    <message>
        <source>Added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Installed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已安装</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n 次运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarPane</name>
    <message>
        <source>Search devices, drivers, runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索设备、驱动、运行</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityPage</name>
    <message>
        <source>Compare with the &amp;last</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>与上一次比较(&amp;L)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>This test fills the card&apos;s memory, heats the card, and checks every result. Use it on a used card, after an undervolt, or if you get crashes. Choose a duration, and press Start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此测试会填满显存、让显卡升温，并校验每个结果。适用于二手显卡、降压之后或遇到崩溃时。请选择时长，然后按“开始”。</translation>
    </message>
    <message>
        <source>To test a card, pick one that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要测试显卡，请从左侧列表中选择一张在位的显卡。</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>clgauge changes no clock, fan or limit, and stops at the driver&apos;s limit of temperature.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge 不会更改频率、风扇或限制，并会在驱动的温度上限处停止。</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityView</name>
    <message>
        <source>Figures and curves of the stability test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>稳定性测试的指标和曲线</translation>
    </message>
</context>
<context>
    <name>clgauge::TestHistory</name>
    <message>
        <source>‹ All tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>‹ 全部测试</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Table of the runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>运行表格</translation>
    </message>
    <message>
        <source>After your next driver update, run again to see it beside this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下次更新驱动后再运行一次，即可与这次并列查看。</translation>
    </message>
    <message>
        <source>Now pick the run to compare it with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在请选择要与之比较的运行。</translation>
    </message>
    <message>
        <source>Pick two dots, or tick two rows, to compare their runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择两个点或勾选两行，即可比较对应的运行。</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTree</name>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>波动</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>状态</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>测量内容</translation>
    </message>
    <message>
        <source>The vector width that gave this result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得到此结果的向量宽度。</translation>
    </message>
    <message>
        <source>The standard deviation between passes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各轮之间的标准差。</translation>
    </message>
    <message>
        <source>The share of the card&apos;s theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>占显卡理论峰值的比例。</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>蓝色条表示占理论峰值的比例。</translation>
    </message>
    <message>
        <source>checks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>项检查</translation>
    </message>
</context>
<context>
    <name>clgauge::TextDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制</translation>
    </message>
</context>
</TS>
