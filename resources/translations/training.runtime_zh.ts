<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>This method needs TensorFlow, which cannot run here because the processor lacks AVX. Choose another method.</source>
        <translation>该方法需要 TensorFlow，而本机处理器不支持 AVX 指令，无法运行。请另选方法。</translation>
    </message>
</context>
</TS>
