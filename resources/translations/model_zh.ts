<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Loss physics</source>
        <translation>线损机理</translation>
    </message>
    <message>
        <source>Kernel regression</source>
        <translation>核回归</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Extra trees</source>
        <translation>极端随机树</translation>
    </message>
    <message>
        <source>GBDT</source>
        <translation>GBDT</translation>
    </message>
    <message>
        <source>AdaBoost</source>
        <translation>AdaBoost</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>混合专家</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>线性回归</translation>
    </message>
    <message>
        <source>GBDT over the base models</source>
        <translation>GBDT 元模型</translation>
    </message>
    <message>
        <source>Bidirectional LSTM</source>
        <translation>双向 LSTM</translation>
    </message>
    <message>
        <source>First network</source>
        <translation>第一级网络</translation>
    </message>
    <message>
        <source>First two networks</source>
        <translation>前两级网络</translation>
    </message>
    <message>
        <source>All three networks</source>
        <translation>三级级联网络</translation>
    </message>
    <message>
        <source>Simple weighting</source>
        <translation>简单加权</translation>
    </message>
    <message>
        <source>Particle-swarm weighting</source>
        <translation>粒子群优化加权</translation>
    </message>
    <message>
        <source>Support vector regression</source>
        <translation>支持向量回归</translation>
    </message>
    <message>
        <source>A single neural network</source>
        <translation>单个神经网络</translation>
    </message>
    <message>
        <source>Final estimate</source>
        <translation>合理线损率</translation>
    </message>
    <message>
        <source>{model}, without clustering</source>
        <translation>{model}（不聚类）</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>正在计算合理线损率</translation>
    </message>
    <message>
        <source>The data has none of the model's columns: {columns}. Choose another model, or train a new one.</source>
        <translation>数据中没有模型所需的任何一列：{columns}。请换一个模型，或重新训练。</translation>
    </message>
    <message>
        <source>The data lacks columns that the model uses: {columns}. They were guessed, and the ranges widened.</source>
        <translation>数据缺少模型使用的列：{columns}。已按相似的线路或台区推算，并相应放宽合理区间。</translation>
    </message>
    <message>
        <source>The model no longer fits this data: most rates lie far from their estimates. Train again.</source>
        <translation>模型已不适合这批数据：多数统计线损率与合理线损率相差较大。请重新训练。</translation>
    </message>
    <message>
        <source>{share:.0%} of the rows are unlike those that the model learnt from. Check the units, or train again.</source>
        <translation>{share:.0%} 的记录超出了模型的训练范围。请核对计量单位，或重新训练。</translation>
    </message>
    <message>
        <source>These columns say little about the rate: the estimates are no better than its median.</source>
        <translation>现有数据列几乎不能解释线损率：算出的合理线损率并不比直接取中位数更准。</translation>
    </message>
    <message>
        <source>The model is damaged: one of its graphs cannot run. Use another copy, or train again.</source>
        <translation>模型已损坏：其中的计算图无法运行。请使用其他副本，或重新训练。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer release. Upgrade Lossrate Desktop to open it.</source>
        <translation>{file} 由更新的版本保存。请升级 Lossrate Desktop 后再打开。</translation>
    </message>
    <message>
        <source>Cannot open {file}: {reason}.</source>
        <translation>无法打开 {file}：{reason}。</translation>
    </message>
    <message>
        <source>{file} is damaged, altered or not a Lossrate model. Use another copy, or train again.</source>
        <translation>{file} 已损坏、被改动，或不是线损模型文件。请使用其他副本，或重新训练。</translation>
    </message>
    <message>
        <source>{file} unpacks to over 1 GiB, which no Lossrate model does.</source>
        <translation>{file} 解压后超过 1 GiB，不是正常的线损模型文件。</translation>
    </message>
    <message>
        <source>Values that are zero, negative or likely in the wrong unit: {count}. The model guessed them, and their rows are marked as unlike the training data.</source>
        <translation>有 {count} 个值为零、为负或疑似单位有误。模型改用推测值，并将这些行标为“超出训练范围”。</translation>
    </message>
    <message>
        <source>This model was trained on {trained}, and the data holds {given}. Choose another, or train one.</source>
        <translation>该模型用{trained}数据训练，而当前数据是{given}。请另选模型，或重新训练。</translation>
    </message>
    <message>
        <source>It is computed from the rate, the sold energy or the loss.</source>
        <translation>该列由线损率、售电量或损失电量算出。</translation>
    </message>
    <message>
        <source>It rises and falls with the faults, so it would make them look reasonable.</source>
        <translation>该列随异常一同升降，用它会把异常算成合理。</translation>
    </message>
    <message>
        <source>It groups assets as an office or a manager does, and no group may set its own norm.</source>
        <translation>该列像供电所或责任人一样只是分组，而任何一组都不能自定标准。</translation>
    </message>
    <message>
        <source>The processor that trained this model lacks AVX, which TensorFlow needs. The base models are combined by their fixed blend, without the mixture of experts.</source>
        <translation>训练该模型的处理器不支持 TensorFlow 所需的 AVX 指令。各基模型按固定权重组合，未使用混合专家。</translation>
    </message>
    <message>
        <source>Left out of the model. {reason} To use it anyway, set its role to feature by hand.</source>
        <translation>未用于建模。{reason}如仍要使用，请手动把该列设为特征。</translation>
    </message>
    <message>
        <source>So many rates are exactly {rate:.2f}% that they look set rather than measured. They were not learnt from.</source>
        <translation>大量线损率恰好为 {rate:.2f}%，疑似人为设定而非实测，未用于训练。</translation>
    </message>
    <message>
        <source>The supply looks wrong beside the sales, so the reasonable rate takes the load from the sales.</source>
        <translation>供电量与售电量明显不符，疑似供电侧计量有误，合理线损率改按售电量推算负荷。</translation>
    </message>
    <message>
        <source>There are too few assets to compare, so each is measured against its own periods. A fault that covers most of them may be missed.</source>
        <translation>可供比较的线路或台区太少，只能与其本身历史数据比较。占大部分时间的问题可能查不出。</translation>
    </message>
</context>
</TS>
